package dev.ladle.steps.inject;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.settings.StepTypes;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class InjectionKeysTest {
    @TestFactory
    Stream<DynamicTest> everyKeyOfKettleLeadsToASetting() {
        return InjectionKeys.stepIds().stream()
                .map(id -> DynamicTest.dynamicTest(id, () -> {
                    InjectionKeys keys = keysOf(id);
                    assertThat(keys.names())
                            .isNotEmpty()
                            .allMatch(key -> keys.find(key).isPresent());
                }));
    }

    @Test
    void settingsThatKettleCannotInjectAreOfferedByTheirTags() {
        assertThat(keysOf("MergeJoin").names())
                .containsExactly("JOIN_TYPE", "KEY_FIELD1", "KEY_FIELD2", "step1", "step2");
    }

    @Test
    void oneKeyCanSetTwoSettings() {
        assertThat(keysOf("TableOutput").find("PARTITION_DATA_PER").orElseThrow())
                .map(destination -> destination.setting().name() + "=" + destination.valueOf("day"))
                .containsExactly("monthly=false", "daily=true");
    }

    private static InjectionKeys keysOf(String id) {
        return new InjectionKeys(StepTypes.installed().find(id).orElseThrow());
    }
}
