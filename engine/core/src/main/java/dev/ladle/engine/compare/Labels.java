package dev.ladle.engine.compare;

import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.JobSettings;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The forms by which each sort of part is read. Those declared here cover the tags that no dialog's record does. */
final class Labels {
    private Labels() {}

    record OfTransformation(
            @Setting(tag = "info", label = "") TransformationSettings settings) {}

    record OfNode(
            @Setting(tag = "type", label = "Type") String type,

            @Setting(tag = "description", label = "Description")
            String description) {}

    record OfStep(
            @Setting(tag = "distribute", label = "Distribute rows", absent = "Y")
            boolean distributes,

            @Setting(tag = "custom_distribution", label = "Way of distributing")
            String distribution,

            @Setting(tag = "copies", label = "Number of copies", absent = "1")
            String copies,

            @Setting(tag = "partitioning/method", label = "Partitioning method", absent = "none")
            String method,

            @Setting(tag = "partitioning/schema_name", label = "Partition schema")
            String schema,

            @Setting(tag = "GUI/draw", label = "Shown on the canvas", absent = "Y")
            boolean drawn,

            @Setting(tag = Parts.ERROR_HANDLING, label = "Error handling")
            ErrorHandling errors) {}

    record OfEntry(
            @Setting(tag = "parallel", label = "Run next entries in parallel")
            boolean parallel,

            @Setting(tag = "draw", label = "Shown on the canvas", absent = "Y")
            boolean drawn) {}

    record OfHop(
            @Setting(tag = "enabled", label = "Enabled", absent = "Y")
            boolean enabled,

            @Setting(tag = "unconditional", label = "Unconditional")
            boolean unconditional,

            @Setting(tag = "evaluation", label = "Follow when the result is true", absent = "Y")
            boolean onSuccess) {}

    record OfService(
            @Setting(tag = "step_name", label = "Step", kind = Kind.OTHER_STEP)
            String step,

            @Setting(tag = "row_limit", label = "Row limit") long rowLimit) {}

    record OfNote(@Setting(tag = "note", label = "Text") String text) {}

    static List<Form> of(Part part) {
        Element element = part.element();
        return switch (part.sort()) {
            case SETTINGS -> List.of(Form.of(element.isNamed("job") ? JobSettings.class : OfTransformation.class));
            case PARAMETER -> List.of(Form.of(Parameter.class));
            case CONNECTION -> List.of(Form.of(DatabaseConnection.class));
            case STEP -> ofNode(StepTypes.installed().find(element.text("type")).map(StepType::form), OfStep.class);
            case ENTRY -> ofNode(EntryType.find(element.text("type")).map(EntryType::form), OfEntry.class);
            case HOP -> List.of(Form.of(OfHop.class));
            case DATA_SERVICE -> List.of(Form.of(OfService.class));
            case NOTE -> List.of(Form.of(OfNote.class));
        };
    }

    private static List<Form> ofNode(Optional<Form> own, Class<?> shared) {
        return Stream.of(Optional.of(Form.of(OfNode.class)), own, Optional.of(Form.of(shared)))
                .flatMap(Optional::stream)
                .toList();
    }
}
