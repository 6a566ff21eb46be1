//! The edition's version, date and citation, all read from `CITATION.cff`.

const FILE: &str = include_str!("../../../../CITATION.cff");

pub struct Citation {
    author: &'static str,
    title: &'static str,
    pub version: &'static str,
    /// Year, month and day, joined by hyphens.
    pub date: &'static str,
}

impl Citation {
    pub fn ours() -> Citation {
        let value = |key| {
            FILE.lines()
                .find_map(|line| line.strip_prefix(key))
                .unwrap_or_default()
                .trim_matches('"')
        };
        Citation {
            author: value("  - name: "),
            title: value("title: "),
            version: value("version: "),
            date: value("date-released: "),
        }
    }

    fn year(&self) -> &str {
        self.date.split('-').next().unwrap_or_default()
    }

    pub(super) fn text(&self) -> String {
        let Citation { author, title, version, date } = self;
        format!("{author} ({}). {title}. Version {version}, {date}. Software.", self.year())
    }

    /// The double braces keep BibTeX from reading the project as a person, or lowering the capitals.
    pub(super) fn bibtex(&self) -> String {
        let (Citation { author, title, version, date }, year) = (self, self.year());
        format!(
            "@misc{{cloister{year},
  author = {{{{{author}}}}},
  title = {{{{{title}}}}},
  year = {{{year}}},
  howpublished = {{Software}},
  note = {{Version {version}, {date}}}
}}"
        )
    }
}
