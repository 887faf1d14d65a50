package dev.ladle.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The layer rules of docs/architecture.md. They live here because this module sees all others. */
class ArchitectureTest {
    static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ladle");

    @Test
    void dependenciesRunOneWay() {
        forbid("engine", "steps", "dataservice", "canvas", "icons", "designer", "cli");
        forbid("steps", "dataservice", "canvas", "icons", "designer", "cli");
        forbid("repository", "steps", "jobs", "dataservice", "canvas", "icons", "designer", "cli");
        forbid("engine", "repository");
        forbid("dataservice", "canvas", "icons", "designer", "cli");
        forbid("canvas", "engine", "steps", "dataservice", "designer", "cli");
        forbid("icons", "engine", "steps", "dataservice", "designer", "cli");
        forbid("picture", "designer", "cli");
        for (String lower : List.of("engine", "steps", "jobs", "repository", "dataservice", "canvas", "icons")) {
            forbid(lower, "picture");
        }
        forbid("designer", "cli");
        forbid("drawing", "engine", "steps", "dataservice", "analysis", "canvas", "picture", "designer", "cli");
        forbid("analysis", "canvas", "icons", "picture", "designer", "cli");
        for (String lower : List.of("engine", "steps", "jobs", "repository", "dataservice", "canvas")) {
            forbid(lower, "analysis");
        }
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.ladle.designer..", "dev.ladle.canvas..", "dev.ladle.icons..")
                .or()
                .resideInAnyPackage(
                        "dev.ladle.canvas.layout..", "dev.ladle.canvas.model..", "dev.ladle.canvas.drawing..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(ALL);
    }

    @Test
    void onlyTheParserAndThePlannerUseCalcite() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.ladle.dataservice.parse..", "dev.ladle.dataservice.plan..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.calcite..")
                .check(ALL);
    }

    private static void forbid(String layer, String... others) {
        for (String other : others) {
            noClasses()
                    .that()
                    .resideInAPackage("dev.ladle." + layer + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("dev.ladle." + other + "..")
                    .check(ALL);
        }
    }
}
