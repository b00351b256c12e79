# Loaded by every suite. Each test runs in an empty folder of its own, with the built tools first on its path.
bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${BUILD:-$ROOT/build}
PATH=$BUILD/bin:$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    set -o pipefail
}
