package dev.ladle.steps.web;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.web.Bodies;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a step that makes one request for each row, and passes each row on as soon as it has its answer. */
public final class RowCalls implements Operator.InOrder {
    /** Gives the values of the added fields. A LadleException fails this row alone. */
    @FunctionalInterface
    public interface Call {
        List<?> make(Row row, WebClient client) throws IOException;
    }

    /** A header or parameter whose value comes from a field. */
    public interface FieldValue {
        String field();

        String name();
    }

    private final StepContext context;
    private final WebClient client;
    private final String errorCode;
    private final List<Field> added;
    private final Call call;

    public RowCalls(StepContext context, WebOptions options, String errorCode, List<Field> added, Call call) {
        this.context = context;
        this.client = context.own(new WebClient(options, context.log()));
        this.errorCode = errorCode;
        this.added = added;
        this.call = call;
    }

    @Override
    public void run(Input in, Output out) {
        Schema output = in.schema().plus(added);
        for (Batch rows : in) {
            for (int index = 0; index < rows.size(); index++) {
                context.checkpoint();
                answer(rows.slice(index, index + 1), output, out);
            }
        }
    }

    private void answer(Batch row, Schema output, Output out) {
        List<?> values;
        try {
            values = call.make(new Row(row), client);
        } catch (MissingField e) {
            throw new LadleException(String.valueOf(e.getMessage()), e);
        } catch (LadleException | IOException | UncheckedIOException e) {
            context.checkpoint();
            RowErrors errors = new RowErrors().coded(errorCode);
            errors.add(0, "", LadleException.describe(e));
            out.reject(row, errors);
            return;
        }
        Column[] columns = new Column[added.size()];
        Arrays.setAll(columns, i -> Column.repeat(added.get(i).type(), values.get(i), 1));
        out.emit(row.plus(output, columns));
    }

    /** A fault of the settings, which fails the step even if it has an error hop. */
    private static final class MissingField extends RuntimeException {
        private static final long serialVersionUID = 1;

        MissingField(LadleException cause) {
            super(cause.getMessage(), cause);
        }
    }

    /** The row that a request is made for. */
    public final class Row {
        private final Batch row;

        private Row(Batch row) {
            this.row = row;
        }

        /** The value as its field's mask writes it. */
        public @Nullable String text(String field) {
            int index;
            try {
                index = row.schema().require(context.expand(field));
            } catch (LadleException e) {
                throw new MissingField(e);
            }
            return Conversions.of(context.variables()).format(row.schema().field(index), row.value(index, 0));
        }

        public String textOrEmpty(String field) {
            return Objects.requireNonNullElse(text(field), "");
        }

        public URI url(String field) {
            return Urls.of(FieldTemplates.of(context).partsOf(textOrEmpty(field)));
        }

        /** The field's text, in which the values of a query are escaped for that kind of body. */
        public String body(String field, String contentType, Charset charset) {
            return Bodies.of(textOrEmpty(field), contentType, charset, FieldTemplates.of(context));
        }

        public List<Pair> pairs(List<? extends FieldValue> values) {
            return values.stream()
                    .map(value -> new Pair(context.expand(value.name()), text(value.field())))
                    .toList();
        }
    }
}
