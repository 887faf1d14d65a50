package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.steps.utility.CardBrand;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CardNumbersTest {
    @Test
    void theValidatorTakesWhatTheGeneratorMakes() {
        StringBuilder cards = new StringBuilder();
        for (CardBrand brand : CardBrand.values()) {
            int length =
                    IntStream.range(0, 20).filter(brand::allows).findFirst().orElseThrow();
            cards.append("<field><cctype>%s</cctype><cclen>%d</cclen><ccsize>5</ccsize></field>"
                    .formatted(brand.code(), length));
        }
        Flow flow = new Flow()
                .step(
                        "cards",
                        "RandomCCNumberGenerator",
                        "<cardNumberFieldName>n</cardNumberFieldName><fields>" + cards + "</fields>")
                .step(
                        "step",
                        "CreditCardValidator",
                        "<fieldname>n</fieldname><resultfieldname>ok</resultfieldname><cardtype>type</cardtype>")
                .hops("cards", "step");
        Table verdicts = new Table();
        new EngineSetup(3, 1, false).run(flow.plan(), RunOptions.defaults().tapping("step", Port.OUTPUT, verdicts));
        assertThat(verdicts.rows())
                .hasSize(5 * CardBrand.values().length)
                .allMatch(row -> row.get(1).equals(true));
        assertThat(verdicts.rows().stream().map(row -> row.get(2)).distinct())
                .hasSize(CardBrand.values().length)
                .doesNotContainNull();
    }
}
