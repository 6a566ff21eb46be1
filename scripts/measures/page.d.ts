/** Defined in the measured page by `watchDrawing`. */
declare function whenDrawn(then: () => void): void;
