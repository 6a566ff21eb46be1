# shellcheck shell=bash
# The stages that scripts/test and scripts/check share.

# stage NAME COMMAND...: runs it, and says how long it took.
stage() {
  local name=$1 start=$SECONDS
  shift
  say "$name"
  "$@"
  printf '== %s: %d s\n' "$name" $((SECONDS - start)) >&2
}

lint_scripts() {
  find scripts .ci -type f ! -name '*.[jt]s' ! -name '*.rs' -exec shellcheck --external-sources {} +
  eslint --max-warnings 0 .
  tsc -p .
}

lint_rust() {
  cargo fmt --check
  cargo clippy --locked --all-targets --features ssr -- -D warnings
}

# The page's code is the same natively, where it has just been checked.
lint_wasm() {
  cargo clippy --locked --target "$WASM" --features worker --lib --bin engine -- -D warnings
}

test_rust() {
  cargo test --locked --features ssr --test main -- --quiet
  # No view has a test inside it, so this need not compile them all again.
  cargo test --locked --lib -- --quiet
}
