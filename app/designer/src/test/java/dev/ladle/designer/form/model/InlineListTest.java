package dev.ladle.designer.form.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.steps.mapping.SubTransformation;
import dev.ladle.steps.mapping.SubTransformation.Rename;
import java.util.List;
import org.junit.jupiter.api.Test;

class InlineListTest {
    @Test
    void renamesSurviveBeingShownInOneCell() {
        Property renames = Form.of(SubTransformation.In.class).property("renames");
        List<Rename> list = List.of(new Rename("a", "b"), new Rename(" x=y;", "z\\"));
        assertThat(InlineList.show(renames, list)).startsWith("a=b; ");
        assertThat(InlineList.read(renames, InlineList.show(renames, list))).isEqualTo(list);
    }
}
