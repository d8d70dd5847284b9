// Makes a sheet of twelve frames for each kind of hit, kill, chain, entrance and death, from seeded play by
// the computer. The look of an effect is judged by its sheet.
//   petka_sheets FOLDER [LANGUAGE [NAME...]]
#include "games/adventures/model/fight/event.h"
#include "games/bubbles/model/tricks/trick_maker.h"
#include "games/eat/model/event.h"
#include "games/hive/view/hive_form.h"
#include "games/tetris/model/event.h"
#include "tests/support/showcase.h"

#include <QDir>

namespace petka::sheets {
namespace {

constexpr QSize kWindow{1280, 740};
constexpr int kColumnsOfSheet = 4;
constexpr int kFramesOfSheet = 12;
constexpr int kFrameWidth = 500;
/// The frames of a short effect are 50 ms apart, and those of an entrance or a death 300 ms.
constexpr int kQuick = 3;
constexpr int kSlow = 18;

template <typename Kind>
constexpr std::optional<int> on(Kind kind) {
    return static_cast<int>(kind);
}

struct Shot {
    const char* name;
    const char* game;
    const char* mode;
    std::optional<int> event; ///< The kind of event that is shown. With none, a boss's entrance is.
    int count = 1;            ///< Which of the round's events of that kind, from 1.
    int framesApart = kQuick;
    QRectF crop{0, 0, 1, 1}; ///< In shares of the window.
};

using Fight = adventures::Event::Kind;
using Tour = bubbles::Event::Kind;
using Chain = eat::Event::Kind;
using Wells = tetris::Event::Kind;
constexpr QRectF kWell(0.2, 0.3, 0.5, 0.7);
constexpr QRectF kMiddle(0.2, 0.15, 0.6, 0.7);

constexpr std::array kShots{
    Shot{"tetris-drop", "tetris", "stage-2", on(Wells::Locked), 4, kQuick, kWell},
    Shot{"tetris-clear", "tetris", "stage-16", on(Wells::Cleared), 2, kQuick, kWell},
    Shot{"tetris-four", "tetris", "stage-7", on(Wells::Cleared), 2, 2 * kQuick},
    Shot{"tetris-rubbish", "tetris", "stage-15", on(Wells::Sent), 2, 2 * kQuick},
    Shot{"tetris-entrance", "tetris", "stage-20", {}, 1, kSlow},
    Shot{"tetris-victory", "tetris", "stage-5", on(Wells::Won), 2, kSlow},
    Shot{"adventures-kill", "adventures", "stage-1", on(Fight::Killed), 6, kQuick, kMiddle},
    Shot{"adventures-hurt", "adventures", "stage-15", on(Fight::Hurt), 1, kQuick, kMiddle},
    Shot{"adventures-entrance", "adventures", "stage-4", {}, 1, kSlow},
    Shot{"adventures-death", "adventures", "stage-4", on(Fight::Won), 1, kSlow},
    Shot{"adventures-recursion", "adventures", "stage-8", on(Fight::Won), 1, kSlow},
    Shot{"adventures-network", "adventures", "stage-12", on(Fight::Won), 1, kSlow},
    Shot{"adventures-committee", "adventures", "stage-16", on(Fight::Won), 1, kSlow},
    Shot{"bubbles-pop", "bubbles", "stage-1", on(Tour::Popped), 5},
    Shot{"bubbles-chain", "bubbles", "stage-4", on(Tour::Blast), 1, 2 * kQuick},
    Shot{"bubbles-boss-hit", "bubbles", "stage-10", on(Tour::BossWounded), 2},
    Shot{"bubbles-eel-dazed", "bubbles", "stage-20", on(Tour::Warned), 5, kSlow},
    Shot{"bubbles-return", "bubbles", "stage-30", on(Tour::Returned), 14, 2 * kQuick},
    Shot{"bubbles-contest", "bubbles", "contest", on(Tour::WaveWon), 3, kSlow},
    Shot{"bubbles-entrance", "bubbles", "stage-30", {}, 1, kSlow},
    Shot{"bubbles-death", "bubbles", "stage-10", on(Tour::Won), 1, kSlow},
    Shot{"bubbles-eel", "bubbles", "stage-20", on(Tour::Won), 1, kSlow},
    Shot{"bubbles-snowman", "bubbles", "stage-30", on(Tour::Won), 1, kSlow},
    Shot{"eat-bite", "eat", "stage-1", on(Chain::Ate), 30, kQuick, kMiddle},
    Shot{"eat-entrance", "eat", "stage-12", {}, 1, kSlow},
    Shot{"eat-outgrown", "eat", "stage-3", on(Chain::OutgrewKind), 1, 2 * kQuick},
    Shot{"eat-amoeba", "eat", "stage-6", on(Chain::Warned), 8, kSlow},
    Shot{"eat-pike", "eat", "stage-12", on(Chain::Warned), 5, kSlow},
    Shot{"eat-whale", "eat", "stage-18", on(Chain::Warned), 9, kSlow},
    Shot{"eat-black-hole", "eat", "stage-24", on(Chain::Warned), 6, kSlow},
    Shot{"eat-amoeba-death", "eat", "stage-6", on(Chain::Won), 1, kSlow},
    Shot{"eat-pike-death", "eat", "stage-12", on(Chain::Won), 1, kSlow},
    Shot{"eat-whale-death", "eat", "stage-18", on(Chain::Won), 1, kSlow},
    Shot{"eat-black-hole-death", "eat", "stage-24", on(Chain::Won), 1, kSlow},
    Shot{"eat-mutation", "eat", "evolution", on(Chain::Offered), 3, kSlow},
    Shot{"eat-passage", "eat", "evolution", on(Chain::NextRealm), 1, 2 * kSlow / 3},
    Shot{"eat-arena", "eat", "arena", on(Chain::Swallowed), 1, kSlow}};

QImage sheetOf(test::Showcase& app, const QRectF& crop, const std::function<void()>& goOn) {
    const QRect area = QTransform::fromScale(kWindow.width(), kWindow.height()).mapRect(crop).toRect();
    const QSize frame = area.size().scaled(kFrameWidth, kFrameWidth, Qt::KeepAspectRatio);
    const QSize cell = frame + QSize(4, 4);
    QImage sheet(cell.width() * kColumnsOfSheet, cell.height() * kFramesOfSheet / kColumnsOfSheet,
                 QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    for (int index = 0; index < kFramesOfSheet; ++index) {
        QApplication::sendPostedEvents();
        painter.drawImage(
            index % kColumnsOfSheet * cell.width(), index / kColumnsOfSheet * cell.height(),
            app.paint().copy(area).scaled(frame, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        goOn();
    }
    return sheet;
}

/// Returns the step of the round in which the shot's event happens.
int stepOf(const Shot& shot, Seed seed) {
    const GameInfo& game = *findGame(shot.game);
    const std::unique_ptr<AnyRound> round = game.rules.start(game.setupOf(shot.mode, seed));
    for (std::ptrdiff_t seen = 0; seen < shot.count && !round->status().over();)
        seen += std::ranges::count(round->step(round->computerInput()), shot.event);
    return round->status().steps;
}

QImage sheetOf(const Shot& shot, const QString& language) {
    constexpr Seed kSeed = 1;
    test::Showcase app(kWindow, language);
    app.profile.set(settings::ownFullScreen(shot.game), false);
    const RoundRunner& runner = static_cast<RealTimeForm&>(app.watch(shot.game, shot.mode, kSeed)).runner();
    const int firstStep = stepOf(shot, kSeed) - stepsInMs(25);
    const auto isDue = [&] {
        return shot.event ? runner.round().status().steps >= firstStep
                          : runner.phase() != RoundRunner::Phase::Running;
    };
    while (!isDue() && app.play(1)) {
    }
    return sheetOf(app, shot.crop, [&] { app.play(shot.framesApart); });
}

/// Shows a bee's drop in The Hive: the first of a level, or the one that wins it.
QImage hiveSheet(bool winning, const QString& language) {
    test::Showcase app(kWindow, language);
    const GameInfo& game = *findGame("hive");
    hive::LevelScreen& level =
        static_cast<hive::HiveForm&>(
            app.window.openGame(game, Launch{.setup = game.setupOf("34"), .origin = Launch::Origin::Again}))
            .level();
    const auto play = [&](int frames) {
        for (; frames > 0; --frames)
            level.board().advance(1.0 / 60);
    };
    const std::vector<hive::Drop> drops = level.puzzle().solutions.first;
    for (const hive::Drop drop : std::span(drops).first(winning ? drops.size() : 1)) {
        play(120);
        level.change([drop](hive::Attempt& attempt) {
            attempt.play(attempt.board().dropped(drop).value_or(attempt.board()));
        });
    }
    return sheetOf(app, {0, 0, 1, 1}, [&] { play(winning ? kSlow : 2 * kQuick); });
}

/// Shows three rounds of trick shots, each in two rows of five, as they stand before the first throw.
QImage tricksSheet(const QString& language) {
    constexpr QSize kCell(400, 238);
    QImage sheet(5 * kCell.width(), 6 * kCell.height(), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    test::Showcase app(kWindow, language);
    const Rules& rules = findGame("bubbles")->rules;
    for (int index = 0; index < 3 * bubbles::kTricksPerRound; ++index) {
        const bubbles::Trick trick =
            bubbles::makeTrick(1 + index / bubbles::kTricksPerRound, index % bubbles::kTricksPerRound);
        const auto& form = static_cast<RealTimeForm&>(
            app.watch("bubbles", rules.setupOf(parseStage("game: bubbles\n---\n" + trick.text), 1)));
        app.play(56);
        painter.drawImage(index % 5 * kCell.width(), index / 5 * kCell.height(),
                          form.playfield().snapshot().toImage().scaled(
                              kCell - QSize(3, 3), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return sheet;
}

void saveSheets(const QDir& folder, const QString& language, const QStringList& names) {
    const auto save = [&](const QString& name, const std::function<QImage()>& make) {
        if ((names.isEmpty() || names.contains(name)) && !make().save(folder.filePath(name + ".png")))
            qFatal("Cannot write %s", qPrintable(folder.filePath(name)));
    };
    for (const Shot& shot : kShots)
        save(shot.name, [&] { return sheetOf(shot, language); });
    save("bubbles-tricks", [&] { return tricksSheet(language); });
    save("hive-drop", [&] { return hiveSheet(false, language); });
    save("hive-win", [&] { return hiveSheet(true, language); });
}

} // namespace
} // namespace petka::sheets

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // the offscreen platform warns of what it cannot do
    const QApplication application(argc, argv);
    petka::applyAppearance();
    const QStringList arguments = QApplication::arguments();
    petka::sheets::saveSheets(arguments.value(1, "."), arguments.value(2, "en"), arguments.mid(3));
}
