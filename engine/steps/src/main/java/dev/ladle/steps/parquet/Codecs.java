package dev.ladle.steps.parquet;

import dev.ladle.engine.LadleException;
import io.airlift.compress.Compressor;
import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Parquet's compressions in plain Java. The library's own need Hadoop, and 9 MB of native code. */
final class Codecs implements CompressionCodecFactory {
    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName name) {
        return new Codec(name);
    }

    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
        return new Codec(name);
    }

    @Override
    public void release() {}

    private record Codec(CompressionCodecName name) implements BytesInputCompressor, BytesInputDecompressor {
        @Override
        public BytesInput compress(BytesInput page) throws IOException {
            return switch (name) {
                case UNCOMPRESSED -> page;
                case GZIP -> gzip(page);
                case SNAPPY -> pack(new SnappyCompressor(), bytes(page));
                case ZSTD -> pack(new ZstdCompressor(), bytes(page));
                default -> throw unsupported();
            };
        }

        @Override
        public BytesInput decompress(BytesInput page, int size) throws IOException {
            return switch (name) {
                case UNCOMPRESSED -> page;
                case GZIP -> gunzip(bytes(page), size);
                case SNAPPY -> unpack(new SnappyDecompressor(), bytes(page), size);
                case ZSTD -> unpack(new ZstdDecompressor(), bytes(page), size);
                case LZ4_RAW -> unpack(new Lz4Decompressor(), bytes(page), size);
                default -> throw unsupported();
            };
        }

        @Override
        public void decompress(ByteBuffer input, int packedSize, ByteBuffer output, int size) throws IOException {
            output.put(bytes(decompress(BytesInput.from(input.slice(input.position(), packedSize)), size)));
        }

        @Override
        public CompressionCodecName getCodecName() {
            return name;
        }

        @Override
        public void release() {}

        private LadleException unsupported() {
            return new LadleException(name + " compression is not supported. Snappy, GZIP, ZSTD and raw LZ4 are.");
        }
    }

    private static byte[] bytes(BytesInput page) throws IOException {
        var bytes = new ByteArrayOutputStream(Math.toIntExact(page.size()));
        page.writeAllTo(bytes);
        return bytes.toByteArray();
    }

    private static BytesInput gzip(BytesInput page) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed, 1 << 16)) {
            page.writeAllTo(out);
        }
        return BytesInput.from(packed.toByteArray());
    }

    private static BytesInput gunzip(byte[] packed, int size) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed), 1 << 16)) {
            return BytesInput.from(in.readNBytes(size));
        }
    }

    private static BytesInput pack(Compressor compressor, byte[] page) {
        byte[] packed = new byte[compressor.maxCompressedLength(page.length)];
        return BytesInput.from(packed, 0, compressor.compress(page, 0, page.length, packed, 0, packed.length));
    }

    private static BytesInput unpack(Decompressor decompressor, byte[] packed, int size) {
        byte[] page = new byte[size];
        return BytesInput.from(
                page, 0, size == 0 ? 0 : decompressor.decompress(packed, 0, packed.length, page, 0, size));
    }
}
