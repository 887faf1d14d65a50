package dev.ladle.plugins.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.xml.Element;
import java.util.List;
import org.junit.jupiter.api.Test;

class KafkaSettingsTest {
    @Test
    void attributesAreReadAndRewrittenInPlace() {
        Element step = Element.parse(
                "<step><advancedConfig><option property='a' value='value=\"1\" &amp; >' /></advancedConfig></step>");
        Brokers read = Binding.read(Brokers.class, step);
        assertThat(read.options()).containsExactly(new Brokers.ClientOption("a", "value=\"1\" & >"));
        Brokers changed = new Brokers(
                "", read.route(), List.of(new Brokers.ClientOption("a", "<\"\n"), new Brokers.ClientOption("b", "2")));
        String written = Binding.write(step, changed).source();
        assertThat(written)
                .contains("<option property='a' value=\"&lt;&quot;&#xa;\" />", "<option property=\"b\" value=\"2\"/>");
        assertThat(Binding.read(Brokers.class, Element.parse(written))).isEqualTo(changed);
    }

    @Test
    void aNewFieldIsWrittenAsSpoonDoes() {
        assertThat(Binding.fill(Element.of("OutputField"), MessageField.ALL.getLast())
                        .source())
                .isEqualTo("<OutputField kafkaName=\"timestamp\" type=\"Integer\">Timestamp</OutputField>");
    }

    @Test
    void whatCannotBeHonouredIsRefused() {
        Element step = Element.parse("""
                <step><topic>t</topic><connectionType>CLUSTER</connectionType><OutputField kafkaName="offset" type="Date">o</OutputField>
                <advancedConfig><option property="enable.auto.commit" value="true"/></advancedConfig></step>""");
        assertThat(Binding.read(KafkaConsumerInput.class, step).check())
                .extracting(Finding::message)
                .containsExactly(
                        "Connection through a named Hadoop cluster",
                        "Client option enable.auto.commit",
                        "Offset as Date");
    }
}
