# How Ladle starts, in a checkout and installed.

# Java spells file names in the locale's encoding, and the one that cron and containers give has no accents.
if [[ $OSTYPE == linux* ]]; then
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) if [ -n "${LC_ALL:-}" ]; then export LC_ALL=C.UTF-8; else export LC_CTYPE=C.UTF-8; fi ;;
  esac
fi

# Which start-up cache suits a command: designer, sql or run. It sets $cache, since a subshell would cost time.
choose_cache() {
  case ${1:-.ktr} in
    *.[kK][tT][rR] | *.[kK][jJ][bB]) cache=designer ;;
    sql | serve | carte) cache=sql ;;
    *) cache=run ;;
  esac
}

# Replaces the shell with Ladle. The array $java is the JVM with its options and class path.
start_ladle() {
  set -f
  # shellcheck disable=SC2086 # The options are separate words.
  exec "${java[@]}" ${LADLE_JAVA_OPTS:-} dev.ladle.cli.Main "$@"
}
