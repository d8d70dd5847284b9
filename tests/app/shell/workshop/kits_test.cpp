#include "app/shell/workshop/header_settings.h"
#include "tests/app/shell/workshop/workshop_rig.h"
#include "tests/support/largest_stages.h"

namespace petka::test::kits {

using namespace workshop;

/// What each game gives the editor: its brushes and its settings.
class KitsTest : public QObject {
    Q_OBJECT

    static const GameInfo& gameOfRow() {
        QFETCH_GLOBAL(QString, game);
        return *findGame(game);
    }

    static std::vector<Stage> stagesOf(const GameInfo& game) {
        std::vector<Stage> stages;
        for (const std::span<const Stage> some :
             {sampleStages(), builtInStages(game.id.toStdString()), builtInEvents()})
            std::ranges::copy_if(some, std::back_inserter(stages),
                                 [&](const Stage& stage) { return stage.game == game.id.toStdString(); });
        return stages;
    }

    static std::string stateAfterAWhile(const GameInfo& game, const Stage& stage) {
        const std::unique_ptr<AnyRound> round = game.rules.start(game.rules.setupOf(stage, 5));
        for (int step = 0; step < stepsInSeconds(kSanitized ? 1 : 10); ++step)
            round->step(round->computerInput());
        return round->state();
    }

    /// Returns every edit that the cards offer for the document, with each slider at both its ends.
    static std::map<std::string, Edit> editsOf(const GameInfo& game, const Document& document) {
        Settings settings(game.kit(), document);
        addHeaderSettings(settings, game, catalog());
        std::map<std::string, Edit> edits;
        for (const Setting& setting : settings.all()) {
            if (const auto* dial = std::get_if<Dial>(&setting.control)) {
                for (const int end : {dial->range.least, dial->range.most})
                    edits[setting.id + '=' + std::to_string(end)] = [set = dial->set, end](Document& edited) {
                        set(edited, end);
                    };
            } else {
                for (const Option& option : std::get<std::vector<Option>>(setting.control))
                    edits[setting.id + '=' + option.id] = option.choose;
            }
        }
        return edits;
    }

    /// Returns a fault that speaks of the stage's text, which a maker in the editor never sees and cannot
    /// mend.
    static QString textualFaultOf(const GameInfo& game, const Document& document) {
        try {
            game.rules.setupOf(parseStage(document.text()), 0);
        } catch (const StageError& fault) {
            if (QString(fault.what()).contains(QRegularExpression("'[a-z-]{2,}:|not known|whole number")))
                return fault.what() + QString::fromStdString('\n' + document.text());
        }
        return {};
    }

private slots:
    static void initTestCase_data() { addStageGameRows(); }

    static void everyBuiltInStageGoesInAndOutUnchangedInPlay() {
        const GameInfo& game = gameOfRow();
        for (const Stage& stage : stagesOf(game)) {
            Document document = copyOf(stage, "Copy");
            for (int layer = 0; layer < std::ssize(document.layers); ++layer)
                document.setGrid(document.grid(game.kit().map, layer), game.kit().map, layer);
            Settings::complete(game.kit(), document);
            QVERIFY2(stateAfterAWhile(game, parseStage(document.text())) == stateAfterAWhile(game, stage),
                     stage.key.c_str());
        }
    }

    static void everySymbolOfTheBuiltInMapsHasABrush() {
        const GameInfo& game = gameOfRow();
        for (const Stage& stage : stagesOf(game))
            for (const Layer& layer : Document::of(stage.text).layers)
                for (const char symbol : joined(layer.rows, ""))
                    QVERIFY2(game.kit().brush({symbol}) != nullptr || QChar(symbol).isDigit() ||
                                 symbol == ' ' || symbol == game.kit().map.ground,
                             (stage.key + ' ' + symbol).c_str());
    }

    static void noChoiceLeavesAFaultThatOnlyTypingCouldMend() {
        const GameInfo& game = gameOfRow();
        const Document start = copyOf(starterOf(game.id), "New");
        for (const auto& [name, edit] : editsOf(game, start)) {
            Document document = start;
            edit(document);
            Settings::complete(game.kit(), document);
            QCOMPARE(textualFaultOf(game, document), "");
        }
    }

    static void noSeriesOfStrokesAndChoicesDoesEither() {
        const GameInfo& game = gameOfRow();
        const Kit& kit = game.kit();
        const std::vector<Stage> stages = stagesOf(game);
        for (Seed seed = 1; seed <= (kSanitized ? 5 : 60); ++seed) {
            Random random(seed);
            Document document = copyOf(random.pick(stages), "New");
            for (int step = 0; step < 12; ++step) {
                if (const Grid grid = document.grid(kit.map); random.chance(40) && !document.layers.empty()) {
                    const std::array cells{random.pick(grid.cells())};
                    kit.paint(document, 0, random.pick(kit.brushes),
                              [&](Grid& map, char symbol) { paintCells(map, kit.map, cells, {symbol}); });
                } else {
                    const std::map<std::string, Edit> edits = editsOf(game, document);
                    std::next(edits.begin(), random.below(static_cast<int>(edits.size())))->second(document);
                    Settings::complete(kit, document);
                }
                QCOMPARE(textualFaultOf(game, document), "");
            }
        }
    }

    static void aStageWithAnyLineLeftEmptyOrOutCanBeEdited() {
        const GameInfo& game = gameOfRow();
        const Document whole = copyOf(starterOf(game.id), "New");
        std::vector<Document> damaged(1, whole);
        damaged.front().layers.clear();
        for (std::size_t line = 0; line < whole.body.lines.size(); ++line)
            damaged.emplace_back(whole).body.lines[line].resize(whole.body.lines[line].find(':') + 1);
        for (Document& document : damaged) {
            QVERIFY(!editsOf(game, document).empty());
            game.kit().paint(document, 0, game.kit().brushes.front(),
                             [](Grid& grid, char symbol) { grid.set({1, 1}, symbol); });
            QCOMPARE(Document::of(document.text()).layers.at(0).heading, whole.layers.at(0).heading);
        }
    }

    static void aBeginnerPassesBothSamples() {
        const GameInfo& game = gameOfRow();
        QCOMPARE(std::ranges::count(sampleStages(), game.id.toStdString(), &Stage::game), 2);
        for (const Stage& sample : sampleStages()) {
            if (sample.game == game.id.toStdString()) {
                QCOMPARE(sample.name.size(), 3U);
                QCOMPARE(simulate(game.rules, game.rules.setupOf(sample, 1), SimulatedPlayer::Novice,
                                  Trial::kLimitSteps)
                             .status.outcome,
                         Outcome::Won);
            }
        }
    }

    static void theLargestStageIsPlayable() {
        const GameInfo& game = gameOfRow();
        const Stage stage = parseStage(largestStage(game.id));
        QCOMPARE(Document::of(stage.text).grid(game.kit().map).extent(), game.kit().map.most);
        QVERIFY(simulate(game.rules, game.rules.setupOf(stage, 1), SimulatedPlayer::Idle, 60).status.steps >
                0);
    }

    static void everyTuneOfTheFormatIsAFile() {
        for (const std::string_view tune : kStageTunes)
            QVERIFY2(QFile::exists(":/music/" + QString::fromUtf8(tune) + ".txt"), std::string(tune).c_str());
    }
};

const bool kKitsAdded = addSuite<KitsTest>("kits");

} // namespace petka::test::kits

#include "kits_test.moc"
