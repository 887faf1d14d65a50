package dev.ladle.steps.parquet;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/** Reads some columns of a Parquet file. It holds one row group of those, as the file packs it. */
public final class ParquetSource implements Closeable {
    private static final long BATCH_BYTES = 4 << 20;

    private final Location file;
    private final ParquetFileReader reader;
    private final Map<String, StoredColumn> all;
    private final List<String> paths;
    private final Schema schema;
    private List<IntFunction<Column>> columns = List.of();
    private int group;
    private int endGroup;
    private long leftInGroup;
    private long rowBytes = 1;
    private long position;

    /** The path of a column in a struct has dots. With no paths, all columns are read. */
    public ParquetSource(Location file, List<String> wanted, Conversions conversions) throws IOException {
        this.file = file;
        try {
            this.reader = ParquetFileReader.open(
                    new Seekable(file),
                    ParquetReadOptions.builder(new PlainParquetConfiguration())
                            .withCodecFactory(new Codecs())
                            .usePageChecksumVerification()
                            .build());
        } catch (IOException | RuntimeException e) {
            throw failure(e);
        }
        try {
            this.all = StoredColumn.of(reader.getFileMetaData().getSchema(), conversions);
            this.paths = wanted.isEmpty()
                    ? List.copyOf(all.keySet())
                    : wanted.stream().map(this::find).distinct().toList();
            this.schema = new Schema(paths.stream()
                    .map(path -> conversions.newField(path, column(path).type()))
                    .toList());
            reader.setRequestedSchema(paths.stream()
                    .flatMap(path -> column(path).leaves().stream())
                    .toList());
            endGroup = reader.getRowGroups().size();
        } catch (RuntimeException e) {
            reader.close();
            throw failure(e);
        }
    }

    /** Each field is named by its column's path. */
    public Schema schema() {
        return schema;
    }

    /** The position in {@link #schema} of one of the wanted columns. */
    public int indexOf(String path) {
        return paths.indexOf(find(path));
    }

    private StoredColumn column(String path) {
        return Objects.requireNonNull(all.get(path));
    }

    private String find(String path) {
        return all.containsKey(path)
                ? path
                : all.keySet().stream()
                        .filter(path::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new LadleException(
                                "It has no column '" + path + "'." + Spelling.hint(path, List.copyOf(all.keySet()))));
    }

    /** How many bytes of the file each row group takes. */
    public long[] groupBytes() {
        return reader.getRowGroups().stream()
                .mapToLong(BlockMetaData::getCompressedSize)
                .toArray();
    }

    /** Gives only the row groups from one up to another. Nothing may have been read yet. */
    public void restrictTo(int from, int to) {
        group = from;
        endGroup = Math.min(to, endGroup);
        position = reader.getRowGroups().subList(0, from).stream()
                .mapToLong(BlockMetaData::getRowCount)
                .sum();
    }

    /** Up to that many more rows, or null after the last one. */
    public @Nullable Batch next(int most) {
        try {
            while (leftInGroup == 0) {
                if (group == endGroup) {
                    return null;
                }
                start(reader.getRowGroups().get(group++));
            }
            int size = Math.clamp(Math.min(leftInGroup, BATCH_BYTES / rowBytes), 1, most);
            Column[] read = new Column[columns.size()];
            Arrays.setAll(read, index -> columns.get(index).apply(size));
            leftInGroup -= size;
            position += size;
            return new Batch(schema, size, read).at(position - size);
        } catch (IOException | RuntimeException e) {
            throw failure(e);
        }
    }

    private void start(BlockMetaData block) throws IOException {
        leftInGroup = block.getRowCount();
        if (leftInGroup == 0) {
            return;
        }
        rowBytes = Math.max(1, block.getTotalByteSize() / leftInGroup);
        columns = List.of();
        PageReadStore pages = reader.readRowGroup(group - 1);
        FileMetaData about = reader.getFileMetaData();
        ColumnReadStore store = new ColumnReadStoreImpl(
                pages,
                new DummyRecordConverter(about.getSchema()).getRootConverter(),
                about.getSchema(),
                about.getCreatedBy());
        columns = paths.stream().map(path -> column(path).open(store)).toList();
    }

    private LadleException failure(Exception cause) {
        String why = cause instanceof RuntimeException && cause.getMessage() != null
                ? cause.getMessage()
                : LadleException.describe(cause);
        return new LadleException("Cannot read " + file + ": " + why, cause);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private record Seekable(Location file) implements InputFile {
        @Override
        public long getLength() throws IOException {
            return file.size();
        }

        @Override
        public SeekableInputStream newStream() throws IOException {
            SeekableByteChannel channel = file.channel();
            return new DelegatingSeekableInputStream(Channels.newInputStream(channel)) {
                @Override
                public long getPos() throws IOException {
                    return channel.position();
                }

                @Override
                public void seek(long place) throws IOException {
                    channel.position(place);
                }
            };
        }

        /** The library's messages start with this. */
        @Override
        public String toString() {
            return "It";
        }
    }
}
