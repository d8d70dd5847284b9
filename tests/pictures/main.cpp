// Makes the pictures of the manual, from seeded play by the computer.
//   petka_pictures FOLDER
#include "app/shell/rivals/replay_viewer.h"
#include "app/shell/workshop/workshop_page.h"
#include "common/replay/shelf.h"
#include "common/storage/challenge_history.h"
#include "common/storage/player_aids.h"
#include "common/text/challenge.h"
#include "common/text/stage_files.h"
#include "games/adventures/view/adventures_form.h"
#include "games/eat/view/eat_form.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/support/model_of.h"
#include "tests/support/replays.h"
#include "tests/support/semester_scene.h"
#include "tests/support/showcase.h"
#include "tests/support/waiting_cup.h"

#include <QDir>

namespace petka {
namespace {

constexpr QSize kSize{960, 620};

struct Shot {
    const char* game;
    const char* mode;
    Seed seed;
    int frames;
    const char* name = game;
};

constexpr std::array kShots{Shot{"bubbles", "marathon", 3, 5790},
                            Shot{"bubbles", "stage-20", 1, 1150, "balloon-tour"},
                            Shot{"bubbles", "tricks", 4, 1500, "tricks"},
                            Shot{"bubbles", "contest", 1, 560, "contest"},
                            Shot{"adventures", "hard", 2, 700},
                            Shot{"tetris", "hostile", 2, 4200},
                            Shot{"tetris", "stage-15", 2, 1900, "exam-session"},
                            Shot{"tetris", "stage-20", 1, 60, "entrance"},
                            Shot{"eat", "medium", 1, 730},
                            Shot{"eat", "evolution", 1, 27000, "evolution"},
                            Shot{"eat", "arena", 2, 1500, "arena"}};

void save(test::Showcase& app, const QString& path) {
    QApplication::sendPostedEvents();
    if (!app.paint().save(path))
        qFatal("Cannot write %s", qPrintable(path));
}

void saveHive(const QDir& folder) {
    const hive::Puzzle puzzle = hive::Puzzle::ofCampaign(62);
    test::Showcase app(kSize);
    hive::Attempt attempt{hive::Board(puzzle.level)};
    attempt.showSolution(puzzle.solutions.first, 3);
    hive::unfinished::keep(app.profile, puzzle, hive::Attempt(hive::Board(puzzle.level)), attempt);
    app.window.openGame(*findGame("hive"), Launch{.setup = findGame("hive")->setupOf(puzzle.mode()),
                                                  .origin = Launch::Origin::Again});
    save(app, folder.filePath("hive.png"));
}

void saveHint(const QDir& folder) {
    const hive::Puzzle puzzle = hive::Puzzle::ofCampaign(190);
    test::Showcase app(kSize);
    app.profile.set(settings::kReducedMotion, true); // so that the honey is in place at once
    hive::Attempt attempt(hive::Board(puzzle.level), {.secondsLeft = 0});
    attempt.showSolution(puzzle.solutions.first, 1);
    hive::unfinished::keep(app.profile, puzzle, hive::Attempt(hive::Board(puzzle.level)), attempt);
    auto& form = static_cast<hive::HiveForm&>(
        app.window.openGame(*findGame("hive"), Launch{.setup = findGame("hive")->setupOf(puzzle.mode()),
                                                      .origin = Launch::Origin::Again}));
    QKeyEvent hint(QEvent::KeyPress, Qt::Key_H, Qt::NoModifier);
    QApplication::sendEvent(&form.level(), &hint);
    save(app, folder.filePath("hive-hint.png"));
}

void saveMapAndBook(const QDir& folder) {
    test::Showcase app(kSize);
    players::rename(app.profile, "Player 1");
    test::passHiveLevels(app.profile, 9, kTopMark);
    test::passHiveLevels(app.profile, 12);
    test::passHiveLevels(players::add(app.household, "Player 2", 5), 27);
    app.window.openGame(*findGame("hive")).showMap();
    save(app, folder.filePath("map.png"));
    app.window.goHome();
    app.window.openBook();
    save(app, folder.filePath("book.png"));
}

void saveAids(const QDir& folder) {
    test::Showcase app(kSize);
    setAids(app.profile, {.pacePercent = 80, .sturdy = 1, .noHurry = true});
    app.window.formFor(*findGame("bubbles")).showAids();
    save(app, folder.filePath("aids.png"));
}

void saveCup(const QDir& folder) {
    test::Showcase app(kSize);
    players::rename(app.profile, "Player 1");
    setAids(players::add(app.household, "Player 2", 1), kAllAids);
    players::add(app.household, "Player 3", 8)
        .set(settings::kReducedMotion, true); // so that the bars are full at once
    players::add(app.household, "Player 4", 4).set(settings::kReducedMotion, true);
    test::saveCupAt(app.household, "gallery");
    const QString path = app.household.folder().filePath("cup.json");
    SavedCup saved = parseSavedCup(test::contentOf(path));
    for (const int pops : {31, 26, 34, 19})
        saved.cup.record(std::array{pops});
    test::writeFile(path, savedCupText(saved));
    app.window.openCup();
    qobject_cast<QAbstractButton*>(app.window.focusWidget())->click();
    save(app, folder.filePath("cup.png"));
}

void saveStage(const QDir& folder) {
    test::Showcase app(kSize);
    const auto& form = static_cast<adventures::AdventuresForm&>(app.watch("adventures", "stage-2", 1));
    app.play(20 * 60);
    const auto marksItsTrack = [](const adventures::Hazard& hazard) {
        return 2 * hazard.age > hazard.warningSteps;
    };
    while (std::ranges::none_of(form.fight().hazards, marksItsTrack) && app.play(1)) {
    }
    save(app, folder.filePath("four-years.png"));
}

void saveSemester(const QDir& folder) {
    test::Showcase app(kSize);
    app.profile.set(settings::ownFullScreen("adventures"), false);
    const Setup setup = test::semesterAt(8, {"carbon-paper", "gossip", "paper-clips", "duck", "cactus"}, 2);
    const auto& semester = static_cast<adventures::AdventuresForm&>(app.watch("adventures", setup))
                               .game()
                               .as<adventures::Semester>();
    app.play(8 * 60);
    save(app, folder.filePath("semester.png"));
    while (!adventures::kHall.contains(semester.fight().leader().centre) && app.play(1)) {
    }
    app.play(90);
    save(app, folder.filePath("semester-hall.png"));
}

void savePike(const QDir& folder) {
    test::Showcase app(kSize);
    const auto& round =
        test::modelOf<eat::StageRound>(static_cast<eat::EatForm&>(app.watch("eat", "stage-12", 1)).game());
    app.play(20 * 60);
    const auto aimsInView = [&round](const eat::Creature& creature) {
        return creature.species == eat::Species::Pike && !creature.lanes().empty() &&
               round.view().area().grown(-110).contains(creature.centre);
    };
    while (std::ranges::none_of(round.habitat().creatures(), aimsInView) && app.play(1)) {
    }
    save(app, folder.filePath("food-chain.png"));
}

void saveReplay(const QDir& folder) {
    test::Showcase app(kSize);
    const GameInfo& game = *findGame("bubbles");
    Replay replay = *test::recordRound(game.rules, game.setupOf("stage-10", 2), 120);
    replay.header.names = {"Player 1"};
    app.window.watch([&replay] { return std::make_shared<const Replay>(replay); });
    app.window.viewer()->seek(replay.steps() / 2);
    for (int frame = 0; frame < 90; ++frame)
        app.window.viewer()->advance(std::chrono::milliseconds(16));
    save(app, folder.filePath("replay.png"));
}

void saveChallenge(const QDir& folder) {
    test::Showcase app(kSize);
    players::rename(app.profile, "Player 1");
    const QDate day = clock::today();
    const Rules& rules = findGame(challenge::gameOn(day))->rules;
    const Stage stage = challenge::stageOn(day, rules);
    for (const int number : {2, 3, 4}) {
        const PlayerProfile player =
            players::add(app.household, QString("Player %1").arg(number), 3 * number - 5);
        const SharedReplay replay = test::recordRound(rules, rules.setupOfEvent(stage, number), 200);
        const Result& result = replay->header.result;
        shelf::write(QDir(player.replaysFolder()), shelf::challengeSlot(day), replayBytes(*replay));
        app.household.changeHousehold(challenge::completion(
            player.id(), day,
            {challenge::State::Done, result.sides.front().merit, result.status.outcome == Outcome::Won, false,
             stage.conditions.measure.value_or(Measure{}), challenge::gameOn(day)}));
    }
    app.window.openChallenge();
    save(app, folder.filePath("challenge.png"));
}

void saveWorkshop(const QDir& folder) {
    test::Showcase app(kSize);
    workshop::WorkshopPage& page = app.window.openWorkshop();
    save(app, folder.filePath("shelf.png"));
    const Stage& sample = *std::ranges::find(sampleStages(), "wet-floor", &Stage::key);
    const GameInfo& game = *findGame("adventures");
    page.edit(game, sample);
    page.editor()->bench().change(
        [&sample](workshop::Document& document) { document.header.set("name", sample.name.at("en")); });
    page.editor()->map().showTrail(Trial::of(game.rules, sample).trail);
    save(app, folder.filePath("workshop.png"));
}

void saveAll(const QDir& folder) {
    for (const QString& language : Language::codes()) {
        test::Showcase app(kSize, language);
        save(app, folder.filePath("home-" + language + ".png"));
    }
    saveHive(folder);
    saveHint(folder);
    saveMapAndBook(folder);
    saveAids(folder);
    saveCup(folder);
    saveStage(folder);
    saveSemester(folder);
    savePike(folder);
    saveReplay(folder);
    saveChallenge(folder);
    saveWorkshop(folder);
    for (const Shot& shot : kShots) {
        test::Showcase app(kSize);
        app.watch(shot.game, shot.mode, shot.seed);
        app.play(shot.frames);
        save(app, folder.filePath(QString(shot.name) + ".png"));
    }
}

} // namespace
} // namespace petka

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // the offscreen platform warns of what it cannot do
    const QApplication application(argc, argv);
    petka::applyAppearance();
    petka::clock::set({{2027, 1, 5}, {12, 0}});
    petka::saveAll(QApplication::arguments().value(1, "."));
}
