#!/usr/bin/env bash
# Starts Ladle from wherever its folder is, also through a link. LADLE_JAVA_OPTS reaches the JVM.
script=$(readlink -f "$0")
home=${script%/bin/*}
. "$home/lib/start.sh"
set -- @ARGUMENTS@
choose_cache "${1:-}"
java=("$home/@RUNTIME@/bin/java" "@$home/lib/jvm.options" "-Dladle.install=$home" -cp "$home/lib/ladle.jar"
  "-XX:AOTCache=$home/lib/$cache.aot")
start_ladle "$@"
