// The input is a pack. Its first stage, faulty or not, is opened as the editor would: it is drawn, its cards
// are listed, and one of their choices is made.
#include "app/shell/catalog.h"
#include "app/shell/workshop/header_settings.h"
#include "app/shell/workshop/sharing.h"
#include "app/shell/workshop/workbench.h"
#include "tests/fuzz/fuzzer.h"

#include <QGuiApplication>

namespace petka::fuzz {
namespace {

void startQtForFonts() {
    static int count = 1;
    static std::string name = "fuzz_pack";
    static char* arguments = name.data();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const auto* const application = new QGuiApplication(count, &arguments);
    Q_UNUSED(application);
}

void editOnce(const GameInfo& game, workshop::Document document, Random& random) {
    using namespace workshop;
    const Kit& kit = game.kit();
    renderPicture(kit.pictureOf(document), {32, 18}, 1, 0);
    renderPicture(kit.pictureOf(random.pick(kit.brushes), document), {8, 8}, 1, 0);
    Settings settings(kit, document,
                      document.layers.empty() ? 0 : random.below(static_cast<int>(document.layers.size())));
    addHeaderSettings(settings, game, catalog());
    const Setting setting = random.pick(settings.all());
    if (const auto* dial = std::get_if<Dial>(&setting.control))
        dial->set(document, random.between(dial->range.least, dial->range.most));
    else if (const auto& options = std::get<std::vector<Option>>(setting.control); !options.empty())
        random.pick(options).choose(document);
    Settings::complete(kit, document);
    const std::vector<Cell> cells = lineBetween({0, 0}, {random.below(9), random.below(9)});
    kit.paint(document, 0, random.pick(kit.brushes),
              [&](Grid& grid, char symbol) { paintCells(grid, kit.map, cells, {symbol}); });
    try {
        Document::of(document.text());
    } catch (const StageError&) {
        expect(false, "a draft can be opened again");
    }
    game.rules.setupOf(parseStage(document.text()), 0);
}

} // namespace

void tryInput(const QByteArray& input) {
    startQtForFonts();
    Random random(input.size());
    try {
        const std::vector<Stage> stages = parsePack(input.toStdString());
        expect(parsePack(fenced(workshop::packOf(stages))).size() == stages.size(),
               "a pack that is sent on keeps its stages");
        if (const GameInfo* game = findGame(QString::fromStdString(stages.front().game));
            game != nullptr && game->kit != nullptr)
            editOnce(*game, workshop::copyOf(stages.front(), "Copy"), random);
    } catch (const StageError& error) {
        expect(error.line() >= 0, "a refusal has a line");
    }
}

} // namespace petka::fuzz

// Fontconfig refers to its patterns by offsets, so LeakSanitizer takes them for lost.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig";
}
