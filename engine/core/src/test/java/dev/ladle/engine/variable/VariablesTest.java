package dev.ladle.engine.variable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.variable.Variables.Part;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VariablesTest {
    private final Variables variables = Variables.NONE.with(Map.of("A", "a", "B", "${A}b", "LOOP", "${LOOP}"));

    @Test
    void expandsKettlesThreeForms() {
        assertThat(variables.expand("${B} %%A%% $[41,42] $[24]{A}")).isEqualTo("ab a AB ${A}");
        assertThat(variables.expand("like '%%${A}%%'")).isEqualTo("like '%%a%%'");
    }

    @Test
    void whatIsNoVariableStaysAsWritten() {
        for (String text : new String[] {"${a}", "${A", "100%%", "$[*]", "$['k']", "%%UNSET%%"}) {
            assertThat(variables.expand(text)).isEqualTo(text);
        }
        assertThat(variables.unsetIn("${B} ${X} '%%a b%%'")).containsExactly("X");
    }

    @Test
    void aVariableThatRefersToItselfIsNamed() {
        assertThatThrownBy(() -> variables.expand("${LOOP}")).hasMessageContaining("'LOOP'");
    }

    @Test
    void aValueFromAQueryStaysMarkedAndIsNotExpanded() {
        Variables query = variables.with("WHERE", "x = '${Q}'").withQueryValues(Map.of("Q", "${A}$[41]"));
        assertThat(query.expandToParts("${WHERE};"))
                .containsExactly(new Part("x = '", false), new Part("${A}$[41]", true), new Part("';", false));
    }

    @Test
    void aParameterHidesAnInheritedVariableAndFallsBackToItsDefault() {
        Transformation flow = Transformation.parse("""
                <transformation><info><parameters><parameter><name>A</name><default_value>d</default_value></parameter>
                </parameters></info></transformation>""").at(Path.of("/data/100% mine/x.ktr"));
        assertThat(RunVariables.of(flow, variables, Map.of("A", "")).expand("${A} ${Internal.Entry.Current.Directory}"))
                .isEqualTo("d file:///data/100%25 mine");
        assertThat(RunVariables.of(flow, variables, Map.of("A", "given")).get("A"))
                .contains("given");
    }
}
