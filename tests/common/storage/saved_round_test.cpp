#include "app/cli/catalog.h"
#include "common/core/maths/steps.h"
#include "common/storage/saved_round.h"
#include "common/storage/sealed_json.h"
#include "tests/support/files.h"
#include "tests/support/random_input.h"
#include "tests/support/suite.h"

#include <QTest>

namespace petka::test {

/// Saving and loading the model of every real-time mode. A game inherits these by being in the catalog.
class SavedRoundTest : public QObject {
    Q_OBJECT

    static QByteArray textOf(Setup setup, const AnyRound& round) {
        setup.state = round.state();
        return savedRoundText({"id", "game", setup, QDateTime::fromSecsSinceEpoch(1'800'000'000)});
    }

    /// The new model starts from another seed, so anything that the state leaves out shows.
    static std::unique_ptr<AnyRound> loaded(const Rules& rules, const QByteArray& text) {
        Setup setup = parseSavedRound(text).setup;
        setup.seed = 999;
        return rules.start(setup);
    }

    static std::optional<BadSavedRound::Fault> faultOf(const QByteArray& text) {
        try {
            parseSavedRound(text);
            return {};
        } catch (const BadSavedRound& bad) {
            return bad.fault();
        }
    }

private slots:
    static void savingAtAnyStepChangesNothing_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        const QMap<QString, Rules> games = realTimeGames();
        for (const QString& game : games.keys()) {
            for (const Rules::Mode& each : games[game].modes) {
                const QString mode = QString::fromStdString(each.id);
                // Every fourth stage, and the other modes, whose number reads as 0.
                if (!kSanitized || mode.section("stage-", 1).toInt() % 4 == 0)
                    QTest::newRow(qPrintable(game + ' ' + mode)) << game << mode;
            }
        }
    }

    // One round never stops. Its twin is saved and loaded at each of the first steps, after most events, and
    // at random steps between. The computer gets far into a round, and random input into odd corners.
    static void savingAtAnyStepChangesNothing() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        const Rules rules = realTimeGames()[game];
        for (const Seed seed : {1, 2, 3}) {
            const Setup setup = rules.setupOf(mode.toStdString(), seed);
            const std::unique_ptr<AnyRound> unbroken = rules.start(setup);
            std::unique_ptr<AnyRound> twin = rules.start(setup);
            RandomInput masher(seed, {0, 0, 800, 450});
            Random random(seed);
            bool eventful = false;
            // The stages of a campaign are many, and share their rules.
            const int stageSeconds = seed == 1 ? 40 : 8;
            const int seconds = setup.stage ? stageSeconds : 200;
            for (int step = 0; step < stepsInSeconds(seconds) && !unbroken->status().over(); ++step) {
                if (step < 5 || random.below(eventful ? 20 : 1000) == 0)
                    twin = loaded(rules, textOf(setup, *twin));
                Input input = seed == 1 ? unbroken->computerInput() : masher.next();
                if (step % 1000 == 500) {
                    input.fieldShape = {random.between(700, 1000), 450};
                    input[Seat::First].keyRepeat = {random.between(12, 96), 5};
                }
                const std::vector<int> events = unbroken->step(input);
                eventful = !events.empty();
                QVERIFY2(twin->step(input) == events && twin->status() == unbroken->status(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            QCOMPARE(QString::fromStdString(twin->state()), QString::fromStdString(unbroken->state()));
        }
    }

    static void aFileCutOrChangedAtAnyByteIsRefusedOrUnharmed() {
        const Rules rules = realTimeGames()["bubbles"];
        const Setup setup = rules.setupOf("light", 1);
        const QByteArray whole = textOf(setup, *rules.start(setup)).trimmed();
        const auto readsAsWhole = [&](const QByteArray& text) {
            return savedRoundText(parseSavedRound(text)).trimmed() == whole;
        };
        Random random(1);
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QCOMPARE(faultOf(whole.left(at)), BadSavedRound::Fault::Damaged);
            QByteArray changed = whole;
            changed[at] = random.chance(50) ? random.pick(std::string_view("0123456789-\"{}"))
                                            : static_cast<char>(random.below(256));
            QVERIFY2(faultOf(changed) || readsAsWhole(changed), changed);
        }
        QCOMPARE(faultOf(QByteArray(500'000, '[')), BadSavedRound::Fault::Damaged);
        QVERIFY(readsAsWhole("\xEF\xBB\xBF" + QByteArray(whole).replace(",", ",\r\n  ")));
    }

    static void anUpgradeRefusesANumberThatIsNoInt() {
        const auto faultWith = [](const char* sample, const char* place, const nlohmann::json& number) {
            Unsealed file =
                unseal(contentOf(QString(PETKA_SOURCE "/tests/data/") + sample), kSavedRoundFormat, "round");
            file.content[nlohmann::json::json_pointer(place)] = number;
            return faultOf(sealedText(file.format, "round", file.content));
        };
        constexpr auto kFight = "saved-round-1/adventures-sample.json";
        for (const auto& [sample, place] :
             {std::pair{kFight, "/state/levelStart/level"},
              {kFight, "/state/cast/books/0/radius"},
              {kFight, "/state/cast/books/0/centre/x"},
              {kFight, "/state/cast/books/0/post"},
              {kFight, "/state/cast/books/0/angrySteps"},
              {"saved-round-2/bubbles-28fvds8crmftt.json", "/scoring"},
              {"saved-round-2/bubbles-28fvds8crmftt.json", "/state/traveller/lives"}}) {
            QVERIFY2(!faultWith(sample, place, 1), place);
            for (const nlohmann::json& number : R"([3e89, 4294967297, 18446744073709551615])"_json)
                QVERIFY2(faultWith(sample, place, number) == BadSavedRound::Fault::Impossible, place);
        }
    }

    static void noNumberCanBeHuge_data() { savingAtAnyStepChangesNothing_data(); }

    static void noNumberCanBeHuge() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        const Rules rules = realTimeGames()[game];
        Setup setup = rules.setupOf(mode.toStdString(), 1);
        const std::unique_ptr<AnyRound> round = rules.start(setup);
        for (int step = 0; step < stepsInSeconds(2); ++step)
            round->step({});
        const QString state = QString::fromStdString(round->state());
        // Of the numbers that follow the same names, as in the rows of a list, one is enough.
        QSet<QString> tried;
        for (const QRegularExpressionMatch& number :
             QRegularExpression(R"((?<=[:\[,])-?\d+)").globalMatch(state)) {
            static const QRegularExpression digits(R"([-\d])");
            const QString names = state.left(number.capturedStart()).right(200).remove(digits).right(40);
            if (tried.contains(names))
                continue;
            tried << names;
            const QString huge = QString(state).replace(number.capturedStart(), number.capturedLength(),
                                                        "-9000000000000000000");
            setup.state = huge.toStdString();
            QVERIFY_THROWS_EXCEPTION(ImpossibleState, rules.start(setup));
        }
        QVERIFY(tried.size() > 3);
    }
};

const bool kSavedRoundAdded = addSuite<SavedRoundTest>("saved_round");

} // namespace petka::test

#include "saved_round_test.moc"
