# Shared by the scripts of a checkout. The caller sets $root to it.

. "$root/tools/start.sh"

is_jdk_25() {
  local line
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while read -r line; do
    [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)) && return 0
  done <"$1/release"
  return 1
}

# Exports JAVA_HOME as a JDK 25 or newer.
find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    is_jdk_25 "$home" && export JAVA_HOME=$home && return
  done
  home=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  is_jdk_25 "${home%/bin/javac}" && export JAVA_HOME=${home%/bin/javac} && return
  echo "Ladle needs JDK 25 or newer. Install one (https://adoptium.net) or point JAVA_HOME at it." >&2
  exit 2
}

# Installs the Debian packages that are missing, or prints the command that does and fails.
need_packages() {
  local package missing=() sudo=()
  command -v dpkg-query >/dev/null || return 0
  for package; do
    # Since Debian 13 and Ubuntu 24.04 some libraries end in t64.
    [[ $(dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    sudo=(sudo -n)
    if ! sudo -n true 2>/dev/null; then
      echo "Missing system packages. Install them with: sudo apt-get install ${missing[*]}" >&2
      exit 2
    fi
  fi
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

window_packages=(libgtk-3-0 libxtst6 libxxf86vm1 libgl1 fonts-dejavu-core)

# On Linux, starts the calling script again with these arguments on a screen that nobody sees, unless it is on one.
need_screen() {
  [ "$(uname)" = Linux ] && [ -z "${LADLE_TEST_SCREEN:-}" ] || return 0
  need_packages "${window_packages[@]}" xvfb xauth
  LADLE_TEST_SCREEN=yes exec xvfb-run -a -s '-screen 0 1280x800x24' "$0" "$@"
}

maven() {
  command -v mvn >/dev/null || need_packages maven
  (cd "$root" && MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}" \
    mvn --batch-mode --no-transfer-progress "$@")
}

# After `maven package`: fills a new folder with the jars, of which ladle.jar names all others.
copy_libraries() {
  "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 \
    -cp "$(echo "$root"/app/cli/target/ladle-cli-*.jar):$(<"$root/app/cli/target/classpath")" dev.ladle.cli.LibraryFolder "$1"
}

# train_caches FOLDER JAVA...: the JVM's start-up caches, side by side. All that a cache holds is loaded at every start, so
# plain runs have one without the SQL planner.
train_caches() {
  local folder=$1 sql
  shift
  "$@" "-XX:AOTCacheOutput=$folder/sql.aot" dev.ladle.cli.WarmUp sql &
  sql=$!
  "$@" "-XX:AOTCacheOutput=$folder/run.aot" dev.ladle.cli.WarmUp && wait $sql
}
