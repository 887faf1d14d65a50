package dev.ladle.plugins.hbase;

import dev.ladle.engine.value.ValueType;

/** How values are kept as bytes. Both ways throw a LadleException for what does not fit. */
interface Encoding {
    ValueType type();

    byte[] encode(Object value);

    Object decode(byte[] bytes);
}
