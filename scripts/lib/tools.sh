# shellcheck shell=bash
# Finds or installs the tools. Sourced by the scripts, which then run from the project's root.
# It uses what is installed; else conda-forge, if micromamba is on PATH; else rustup.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
NODE=$(sed -n 's/.*"node": ">=\(.*\)".*/\1/p' package.json)
WASM=wasm32-unknown-unknown
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/cloister
CONDA=$CACHE/conda-$RUST
PATH=$CONDA/bin:$CACHE/wasm-bindgen-$BINDGEN/bin:$CACHE/trunk-$TRUNK/bin:$CACHE/binaryen-version_$BINARYEN/bin:$CACHE/node/bin:$PATH:$HOME/.cargo/bin

# Trunk downloads nothing: its tools are found or installed here.
export TRUNK_OFFLINE=true

say() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
is_linux() { [ "$(uname)" = Linux ]; }
give_up() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# at_least MINIMUM COMMAND: whether the command is there, and its version is that or later.
at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  [ "$(printf '%s\n' "$1" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$1" ]
}

# system_install APT_PACKAGE ADVICE: installs with apt where that is possible, else gives the advice.
system_install() {
  local as_root=env
  [ "$(id -u)" = 0 ] || as_root=sudo
  if ! has apt-get || ! has "$as_root"; then give_up "$2"; fi
  say "Installing $1"
  "$as_root" apt-get update -qq || true # One unreachable source need not stop us.
  "$as_root" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1" || give_up "$2"
}

conda_install() {
  local folder=$1
  shift
  say "Installing $* into $folder"
  micromamba create -q -y -p "$folder" -c conda-forge "$@"
  hash -r
}

has_rust() {
  at_least "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" rustc &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]
}

need_rust() {
  has cc || system_install build-essential "Install a C compiler (on macOS: xcode-select --install)."
  if has_rust && at_least 0.21 trunk && at_least "$BINARYEN" wasm-opt; then
    :
  elif has micromamba; then
    conda_install "$CONDA" "rust=$RUST" "rust-std-$WASM=$RUST" "trunk=$TRUNK" "binaryen=$BINARYEN" shellcheck
  else
    need_rust_by_rustup
  fi
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN" ]; then
    say "Building wasm-bindgen $BINDGEN, once; this takes a few minutes"
    cargo install wasm-bindgen-cli --version "$BINDGEN" --bin wasm-bindgen --root "$CACHE/wasm-bindgen-$BINDGEN"
    hash -r
  fi
  cargo fetch --locked --quiet
}

need_rust_by_rustup() {
  if ! has_rust; then
    has rustup || give_up "Install rustup (https://rustup.rs) or micromamba, then run this again."
    if ! rustup target list --installed --toolchain "$RUST" 2>/dev/null | grep "$WASM" >/dev/null; then
      say "Installing Rust $RUST for WebAssembly"
      rustup toolchain install "$RUST" --profile minimal --target "$WASM" --component clippy,rustfmt
    fi
    PATH=$(dirname "$(rustup which --toolchain "$RUST" rustc)"):$PATH
  fi
  if ! at_least 0.21 trunk; then
    say "Building trunk $TRUNK, once; this takes a few minutes"
    # Trunk's lock file holds a libdeflate that GCC 16 cannot compile.
    cargo install trunk --locked --version "$TRUNK" --root "$CACHE/trunk-$TRUNK" ||
      cargo install trunk --version "$TRUNK" --root "$CACHE/trunk-$TRUNK"
    hash -r
  fi
  if ! at_least "$BINARYEN" wasm-opt; then
    say "Downloading binaryen $BINARYEN into $CACHE"
    local release=version_$BINARYEN system=macos
    if is_linux; then system=linux; fi
    mkdir -p "$CACHE"
    curl -fsSL "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" |
      tar -xzf - -C "$CACHE" || give_up "Install binaryen $BINARYEN or later (on macOS: brew install binaryen), then run this again."
    hash -r
  fi
}

need_node() {
  if ! at_least "$NODE" node || ! has npm; then
    has micromamba || give_up "Install Node.js $NODE or later (https://nodejs.org), then run this again."
    conda_install "$CACHE/node" "nodejs>=$NODE"
  fi
  node scripts/site/packages.js
  PATH=$PWD/node_modules/.bin:$PATH
}

need_shellcheck() {
  has shellcheck || system_install shellcheck "Install ShellCheck (on macOS: brew install shellcheck)."
}

# has_browser NAME: whether scripts/site/browsers.js finds it.
has_browser() { node -e "import('./scripts/site/browsers.js').then((found) => process.exit(found.${1}Path ? 0 : 1))"; }

need_chromium() {
  has_browser chromium || system_install chromium "Install Chromium or Google Chrome, or set CHROMIUM to its path."
}

# Debian has Chromium without its own interface, in which the tests take a third less time. They run without it too.
want_headless_shell() {
  has_browser headlessShell || ! apt-cache show chromium-headless-shell >/dev/null 2>&1 ||
    (system_install chromium-headless-shell "The tests will use the whole of Chromium.") || true
}

need_firefox() {
  has_browser firefox || system_install firefox-esr "Install Firefox, or set FIREFOX to its path."
}

need_mosquitto() {
  PATH=$PATH:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin
  has mosquitto || system_install mosquitto "Install Mosquitto (on macOS: brew install mosquitto)."
}

need_webkit() {
  has_browser webkitDriver || system_install webkit2gtk-driver "Install WebKitGTK's WebDriver, or set WEBKIT_DRIVER to its path."
  has xvfb-run || system_install xvfb "Install Xvfb, with xvfb-run."
  has xauth || system_install xauth "Install xauth."
}
