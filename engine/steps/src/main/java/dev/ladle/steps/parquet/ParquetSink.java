package dev.ladle.steps.parquet;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.conf.ParquetConfiguration;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Writes rows as a Parquet file. It holds one row group, and leaves its stream open. */
public final class ParquetSink {
    /** How the file is packed. The compression is named as in Parquet's format, and the sizes are in bytes. */
    public record Layout(
            String compression,
            boolean secondVersion,
            long rowGroupSize,
            int pageSize,
            boolean dictionary,
            int dictionarySize) {}

    /** Rows that are ready to be written. */
    public record Encoded(Batch rows, List<Column> columns, RowErrors errors) {}

    private final List<ColumnEncoder> encoders;
    private final Records records = new Records();
    private final ParquetWriter<Integer> writer;
    private List<Column> columns = List.of();

    public ParquetSink(
            OutputStream out, Schema input, List<WrittenColumn> written, Layout layout, Environment environment)
            throws IOException {
        this.encoders = written.stream()
                .map(column -> new ColumnEncoder(column, input, environment))
                .toList();
        Set<String> names = new HashSet<>();
        for (ColumnEncoder encoder : encoders) {
            if (!names.add(encoder.stored().getName())) {
                throw new LadleException(
                        "Two columns are named '" + encoder.stored().getName() + "'.");
            }
        }
        if (names.isEmpty()) {
            throw new LadleException("There are no fields to write.");
        }
        this.writer = new Builder(new Target(out), records)
                .withConf(new PlainParquetConfiguration())
                .withCodecFactory(new Codecs())
                .withCompressionCodec(CompressionCodecName.valueOf(layout.compression()))
                .withWriterVersion(layout.secondVersion() ? WriterVersion.PARQUET_2_0 : WriterVersion.PARQUET_1_0)
                .withRowGroupSize(layout.rowGroupSize())
                .withPageSize(layout.pageSize())
                .withDictionaryEncoding(layout.dictionary())
                .withDictionaryPageSize(layout.dictionarySize())
                .build();
    }

    /** Any thread may do this part. */
    public Encoded encode(Batch rows) {
        RowErrors errors = new RowErrors();
        return new Encoded(
                rows,
                encoders.stream().map(encoder -> encoder.encode(rows, errors)).toList(),
                errors);
    }

    public void write(Encoded encoded, int[] rows) throws IOException {
        columns = encoded.columns();
        for (int row : rows) {
            writer.write(row);
        }
    }

    public void finish() throws IOException {
        writer.close();
    }

    /** A record is a row's number in the current columns. */
    private final class Records extends WriteSupport<Integer> {
        private @Nullable RecordConsumer consumer;

        @Override
        public WriteContext init(ParquetConfiguration configuration) {
            return new WriteContext(
                    new MessageType(
                            "schema",
                            encoders.stream().<Type>map(ColumnEncoder::stored).toList()),
                    Map.of());
        }

        @Override
        @SuppressWarnings("deprecation") // It is abstract.
        public WriteContext init(Configuration configuration) {
            return init(new PlainParquetConfiguration());
        }

        @Override
        public void prepareForWrite(RecordConsumer consumer) {
            this.consumer = consumer;
        }

        @Override
        public void write(Integer row) {
            RecordConsumer out = Objects.requireNonNull(consumer);
            out.startMessage();
            for (int index = 0; index < encoders.size(); index++) {
                encoders.get(index).add(columns.get(index), row, index, out);
            }
            out.endMessage();
        }
    }

    private static final class Builder extends ParquetWriter.Builder<Integer, Builder> {
        private final WriteSupport<Integer> records;

        Builder(OutputFile file, WriteSupport<Integer> records) {
            super(file);
            this.records = records;
        }

        @Override
        protected Builder self() {
            return this;
        }

        @Override
        protected WriteSupport<Integer> getWriteSupport(ParquetConfiguration configuration) {
            return records;
        }

        @Override
        @SuppressWarnings("deprecation") // It is abstract.
        protected WriteSupport<Integer> getWriteSupport(Configuration configuration) {
            return records;
        }
    }

    private static final class Target extends PositionOutputStream implements OutputFile {
        private final OutputStream out;
        private long position;

        Target(OutputStream out) {
            this.out = new BufferedOutputStream(out, 1 << 16);
        }

        @Override
        public PositionOutputStream create(long blockSize) {
            return this;
        }

        @Override
        public PositionOutputStream createOrOverwrite(long blockSize) {
            return this;
        }

        @Override
        public boolean supportsBlockSize() {
            return false;
        }

        @Override
        public long defaultBlockSize() {
            return 0;
        }

        @Override
        public long getPos() {
            return position;
        }

        @Override
        public void write(int next) throws IOException {
            out.write(next);
            position++;
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            out.write(bytes, from, length);
            position += length;
        }

        @Override
        public void close() throws IOException {
            out.flush();
        }
    }
}
