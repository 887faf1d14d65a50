# Makes the folder that every package holds. installers/build sets $root, $work, $tree, $system and $plugins.

# Java SE, and what scripts, JDBC drivers, Spark and Hadoop use beyond it. The JDK's development tools stay out.
modules=(java.se java.smartcardio jdk.accessibility jdk.charsets jdk.crypto.cryptoki jdk.dynalink jdk.httpserver
  jdk.incubator.vector jdk.jcmd jdk.jdwp.agent jdk.jfr jdk.localedata jdk.management jdk.management.agent
  jdk.management.jfr jdk.naming.dns jdk.naming.rmi jdk.net jdk.nio.mapmode jdk.sctp jdk.security.auth jdk.security.jgss
  jdk.unsupported jdk.unsupported.desktop jdk.xml.dom jdk.zipfs)
[ "$system" != windows ] || modules+=(jdk.crypto.mscapi)

compile() {
  local name projects=app/cli
  for name in $plugins; do projects+=,engine/plugins/$name; done
  maven --quiet package license:add-third-party -Dmaven.test.skip -pl "$projects" -am </dev/null
}

# notices MODULE JARS: the libraries of a module with their licences, then the notices and licence texts in their jars.
notices() {
  local jar texts
  echo "These libraries are included, each under its own licence."
  cat "$1/target/generated-sources/license/THIRD-PARTY.txt"
  for jar in "$2"/*.jar; do
    texts=$(unzip -pC "$jar" 'META-INF/NOTICE*' 'META-INF/LICEN[CS]E*' 'NOTICE*' 'LICEN[CS]E*' 2>/dev/null | tr -d '\0') || true
    [ -z "$texts" ] || printf '\n======== %s\n\n%s\n' "${jar##*/}" "$texts"
  done
}

# write_launchers RUNTIME: its path from the tree.
write_launchers() {
  local name command arguments from=$root/installers/launchers
  rm -rf "$tree/bin"
  mkdir "$tree/bin"
  for name in ladle spoon pan kitchen carte encr; do
    case $name in
      ladle) command= arguments='"$@"' ;;
      spoon) command= arguments='"${@#[-/]file[=:]}"' ;;
      *) command=$name arguments="$name \"\$@\"" ;;
    esac
    if [ "$system" = windows ]; then
      sed -e "s|@COMMAND@|$command|" -e 's/$/\r/' "$from/launcher.bat" >"$tree/bin/$name.bat"
    else
      [ $name = ladle ] || name+=.sh
      sed -e "s|@ARGUMENTS@|$arguments|" -e "s|@RUNTIME@|$1|" "$from/launcher.sh" >"$tree/bin/$name"
      chmod +x "$tree/bin/$name"
    fi
  done
}

# The caches record the jars' times, so those are whole even seconds, which every archive format keeps.
train() {
  touch -t "$(date +%Y%m%d%H%M)" "$tree"/lib/*.jar
  train_caches "$tree/lib" "${java[@]}"
  "${java[@]}" "-XX:AOTCacheOutput=$tree/lib/designer.aot" dev.ladle.designer.WindowWarmUp \
    "$tree/examples/sales-by-region.ktr"
  chmod 644 "$tree"/lib/*.aot
}

assemble() {
  local java=("$tree/runtime/bin/java" "@$tree/lib/jvm.options" "-Dladle.install=$tree" -cp "$tree/lib/ladle.jar")
  # Nothing of the builder's own settings may end up in a cache or in the reference.
  local -x LADLE_HOME=$work/home KETTLE_HOME=$work/home
  mkdir -p "$tree"/{examples,drivers,plugins,jdbc,share}
  "$JAVA_HOME/bin/jlink" --add-modules "$(IFS=,; echo "${modules[*]}")" --strip-debug --no-header-files --no-man-pages \
    --output "$tree/runtime"
  copy_libraries "$tree/lib"
  cp "$root"/tools/{jvm.options,start.sh} "$tree/lib"
  cp "$tree"/lib/ladle-jdbc-*.jar "$tree/jdbc/ladle-jdbc.jar"
  cp -R "$root"/examples/{*.k??,data} "$tree/examples"
  cp -R "$root"/{README.md,CHANGELOG.md,CONTRIBUTING.md,docs} "$tree"
  {
    echo "The Java runtime is OpenJDK, under the GPL 2 with the Classpath Exception. Its notices are in its folder 'legal'."
    notices "$root/app/cli" "$tree/lib"
  } >"$tree/THIRD-PARTY.txt"
  "${java[@]}" dev.ladle.cli.Main reference --output "$tree/docs/reference.html"
  "${java[@]}" dev.ladle.cli.Main completion >"$tree/share/ladle.bash"
  "${java[@]}" dev.ladle.picture.ApplicationIcon "$work"
  cp "$work/ladle.svg" "$tree/share"
  [ "$system" != linux ] || cp "$root"/installers/linux/ladle.{desktop,xml,service} "$tree/share"
  train >"$work/training.log" 2>&1 </dev/null || {
    cat "$work/training.log" >&2
    return 1
  }
  write_launchers runtime
}
