package dev.ladle.dataservice.step;

import dev.ladle.dataservice.parse.TermParser;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.dataservice.source.Predicate;
import dev.ladle.dataservice.source.Scan;
import dev.ladle.dataservice.source.ScanRequest;
import dev.ladle.dataservice.source.Service;
import dev.ladle.dataservice.source.ServiceReader;
import dev.ladle.engine.Homes;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

@Step(
        id = "ServiceScan",
        title = "Data service input",
        folder = Folder.INPUT,
        help =
                "Reads the rows of a data service. It is how the transformation that a SQL query generates gets its rows.")
public record ServiceScan(
        @Setting(tag = "filename", label = "Transformation", kind = Kind.INPUT_FILE, required = true)
        String file,

        @Setting(tag = "service", label = "Data service", required = true)
        String service,

        @Setting(
                tag = "wanted",
                label = "Rows wanted",
                kind = Kind.LONG_TEXT,
                help =
                        "A SQL condition for the service's pushdowns. Other rows may come too, so filter them afterwards.")
        String wanted,

        @Setting(tag = "fields/field", label = "Fields") List<NamedType> fields,

        @Setting(tag = "parameters/parameter", label = "Parameters")
        List<Argument> parameters)
        implements StepSettings {

    public record Argument(
            @Setting(tag = "name", label = "Name", required = true)
            String name,

            @Setting(tag = "value", label = "Value") String value) {}

    @Override
    public Schema output(StepInputs inputs) {
        return NamedType.schema(fields);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    /** For a generated transformation that runs by itself. A query opens its scans on the catalog's own cache. */
    @Override
    public Operator open(StepContext context) {
        Path path = Path.of(context.variables().get("user.dir").orElse("")).resolve(context.expand(file));
        Service source = Catalog.of(KettleFiles.readTransformation(path), Homes.variables())
                .require(service);
        ScanRequest request =
                request(source, context.log().level(), context.log().sink());
        return reading(context.own(new ServiceReader().open(request)), source.schema());
    }

    public ScanRequest request(Service source, LogLevel level, Consumer<LogLine> sink) {
        Map<String, String> values = new HashMap<>();
        parameters.forEach(parameter -> values.put(parameter.name(), parameter.value()));
        Predicate predicate = new Predicates(source.schema()).of(TermParser.parse(wanted));
        return new ScanRequest(source, values, predicate, level, sink);
    }

    /** The scan's rows, narrowed to this step's fields. */
    public Operator reading(Scan scan, Schema ofService) {
        ScanColumns columns = new ScanColumns(ofService, fields);
        return Operator.inOrder((in, out) -> ((Operator.InOrder) scan.operator()).run(in, columns.writingTo(out)));
    }
}
