package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.step.Environment;
import java.io.IOException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jspecify.annotations.Nullable;

/**
 * The sheet that rows go into, in a workbook that POI holds.
 *
 * @param continues whether the sheet was in the file before, so that the settings for appending apply
 */
record SheetChoice(Workbook book, Sheet sheet, boolean continues) {
    static SheetChoice open(SheetJob job, Location file, Environment environment, Unspillable held) throws IOException {
        SheetOptions options = job.options();
        boolean reuses = job.reusesFile() && file.exists();
        boolean isBlank = !reuses && !options.usesTemplate();
        Workbook book;
        if (isBlank) {
            book = SheetJob.isXlsx(file) ? new XSSFWorkbook() : new HSSFWorkbook();
        } else {
            Location source = reuses ? file : environment.locate(environment.expand(options.template()));
            book = LoadedBook.load(source, "", held);
            if (!reuses && SheetJob.isXlsx(file) != (book instanceof XSSFWorkbook)) {
                throw new LadleException("The template " + source + " has another format than " + file + ".");
            }
        }
        String name = options.name(environment);
        Sheet existing = book.getSheet(name);
        boolean keeps = existing != null && options.ifExists() == SheetOptions.IfExists.REUSE;
        Sheet sheet = existing != null && keeps ? existing : replace(book, existing, name, job, environment);
        if (options.activates()) {
            book.setActiveSheet(book.getSheetIndex(sheet));
            book.setSelectedTab(book.getSheetIndex(sheet));
        }
        if (options.protects()) {
            sheet.protectSheet(Passwords.resolve(options.password(), environment.variables()));
        }
        return new SheetChoice(book, sheet, keeps && reuses);
    }

    private static Sheet replace(
            Workbook book, @Nullable Sheet old, String name, SheetJob job, Environment environment) {
        int active = book.getNumberOfSheets() == 0 ? 0 : book.getActiveSheetIndex();
        Sheet sheet = create(book, job, environment);
        int place = book.getSheetIndex(old == null ? sheet : old);
        if (old != null) {
            book.removeSheetAt(place);
        }
        book.setSheetName(book.getSheetIndex(sheet), name);
        book.setSheetOrder(name, place);
        book.setSheetHidden(place, false);
        int shown = book.isSheetHidden(active) ? place : active;
        book.setActiveSheet(shown);
        book.setSelectedTab(shown);
        return sheet;
    }

    private static Sheet create(Workbook book, SheetJob job, Environment environment) {
        SheetOptions options = job.options();
        if (job.look() != null && options.usesTemplate()) {
            return book.cloneSheet(0);
        }
        if (!options.usesTemplateSheet()) {
            return book.createSheet();
        }
        String name = environment.expand(options.templateSheet());
        int template = book.getSheetIndex(name);
        if (template < 0) {
            throw new LadleException("The workbook has no template sheet '" + name + "'.");
        }
        Sheet copy = book.cloneSheet(template);
        if (options.hidesTemplateSheet()) {
            book.setSheetHidden(template, true);
        }
        return copy;
    }
}
