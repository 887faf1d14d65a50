package dev.ladle.designer.editing;

import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.workspace.Memory;
import dev.ladle.designer.workspace.Options;
import dev.ladle.designer.workspace.Preferences;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Setting;
import javafx.stage.Window;

/** Tools > Options. */
final class OptionsDialog {
    private OptionsDialog() {}

    record Look(
            @Setting(tag = "dark", label = "Dark theme", section = "Look and feel")
            boolean dark,

            @Setting(tag = "", label = "Canvas") Options canvas) {}

    static void show(Window owner, Memory memory) {
        Preferences now = memory.preferences().getValue();
        FormDialog.Header header = new FormDialog.Header("settings", "Options", "They apply to every file.");
        FormDialog.show(owner, header, new Look(now.dark(), now.options()), Offers.GENERAL, look -> {
            if (look.canvas().grid() < 1 || look.canvas().grid() > Options.WIDEST_GRID) {
                throw new LadleException("The grid size must be between 1 and " + Options.WIDEST_GRID + ".");
            }
            memory.change(preferences -> preferences.withDark(look.dark()).withOptions(look.canvas()));
        });
    }
}
