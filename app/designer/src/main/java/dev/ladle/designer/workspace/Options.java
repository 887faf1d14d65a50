package dev.ladle.designer.workspace;

import dev.ladle.canvas.gesture.Aids;
import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;

/** How the user wants the canvas to look and behave. */
public record Options(
        @Setting(
                tag = "grid",
                label = "Grid size",
                section = "Grid",
                absent = "16",
                help = "Steps snap to it. With 1 they stay wherever you drop them.")
        int grid,

        @Setting(tag = "show_grid", label = "Show the canvas grid", absent = "Y")
        boolean showsGrid,

        @Setting(tag = "guides", label = "Line a dragged step up with the others", absent = "Y")
        boolean guides,

        @Setting(
                tag = "minimap",
                label = "Show a minimap while steps are out of view",
                section = "Canvas",
                absent = "Y")
        boolean minimap,

        @Setting(tag = "hover_tools", label = "Show tools on the step under the pointer", absent = "Y")
        boolean hoverTools,

        @Setting(tag = "click_toggles_hop", label = "A click on a hop disables or enables it", absent = "Y")
        boolean clickTogglesHop) {
    public static final int WIDEST_GRID = 128;
    public static final Options INITIAL = new Options(AutoLayout.GRID, true, true, true, true, true);

    static Options parse(String xml) {
        return Binding.read(Options.class, Element.parse(xml));
    }

    String xml() {
        return Binding.fill(Element.of("options"), this).source();
    }

    public Aids aids() {
        return new Aids(Math.clamp(grid, 1, WIDEST_GRID), showsGrid, guides, minimap);
    }
}
