# What the manual's examples take for granted. ManualCommandsTest sets $CHECKOUT, $JAVA_HOME, $CLASSPATH and $PORT.
. "$CHECKOUT/tools/testing.sh"
export LADLE_HOME=$PWD/home KETTLE_HOME=$PWD/home LADLE_PASSWORD='a long enough password'
export LADLE_ADMIN_PASSWORD=$LADLE_PASSWORD
java=("$JAVA_HOME/bin/java" "@$CHECKOUT/tools/jvm.options" -XX:TieredStopAtLevel=1 "-Djava.io.tmpdir=$PWD" dev.ladle.cli.Main)
server=
trap '[ -z "$server" ] || { kill "$server"; wait "$server" || true; }' EXIT

ladle() {
  echo "\$ ladle $*"
  case $1 in
    serve)
      [[ $* == *--port* ]] || set -- "$@" --port "$PORT"
      "${java[@]}" "$@" >"$LADLE_HOME.log" 2>&1 &
      server=$!
      await 60 grep -q Serving "$LADLE_HOME.log"
      ;;
    diff) "${java[@]}" "$@" || (($? == 1)) ;;
    *) "${java[@]}" "$@" ;;
  esac
}

pan.sh() { ladle pan "$@"; }
kitchen.sh() { ladle kitchen "$@"; }

# Gives the password that curl would ask for, and fails where the server does.
curl() {
  local word words=() previous=
  for word; do
    [[ $previous != -u || $word == *:* ]] || word+=:$LADLE_PASSWORD
    [[ $word == --fail* ]] || words+=("$word")
    previous=$word
  done
  command curl --silent --show-error --fail-with-body "${words[@]}"
}

# The tutorial's reader has built the flow by the time that they use it.
mkdir() {
  command mkdir "$@"
  [ "$1" != tutorial ] || cp "$CHECKOUT/docs/tutorial/products.ktr" tutorial
}

# A repository holds no data files, so its flows read none.
make_repository() {
  mkdir -p stored/sales
  cp examples/sales-service.ktr stored/sales/load.ktr
  cat >stored/sales/nightly.kjb <<'JOB'
<job><name>nightly</name>
  <parameters><parameter><name>DAY</name></parameter><parameter><name>REGION</name></parameter></parameters>
  <entries><entry><name>START</name><type>SPECIAL</type><start>Y</start><nr>0</nr><draw>Y</draw></entry></entries>
</job>
JOB
  sed -i 's|<name>Sales service</name>|<name>load</name>|' stored/sales/load.ktr
  ladle repository export -r ./stored export.xml
  [ "${1:-}" = only-export ] || ladle repository import -r default export.xml
}

make_export() {
  make_repository only-export
}

serve_as() {
  make_repository
  ladle account add "$1" --admin
  ladle serve
}

mkdir examples old
cp -R "$CHECKOUT"/examples/{*.k??,data} examples
cp -R examples etl
sed 's|<parameters>|&<parameter><name>DAY</name></parameter>|; s|<parameters */>|<parameters><parameter><name>DAY</name></parameter></parameters>|' \
  examples/sales-by-region.ktr >etl/orders.ktr
cp -R etl/* .
sed 's/Best first/Sort/' orders.ktr >old/orders.ktr
git init --quiet
