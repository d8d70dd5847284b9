// The game's entry in the catalog: its names, modes, keys and help.
#include "common/paint/scenery.h"
#include "common/text/stage_files.h"
#include "games/adventures/view/adventures_form.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"
#include "games/adventures/view/art/upgrades.h"
#include "games/adventures/view/art/weapons.h"
#include "games/adventures/view/campaign/four_years.h"
#include "games/adventures/view/controls.h"
#include "games/adventures/view/original/maps.h"
#include "games/adventures/view/semester/semester_cards.h"
#include "games/adventures/view/semester/semester_pictures.h"
#include "games/adventures/view/workshop/kit.h"

namespace petka::adventures {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

/// Returns a picture of the student on a part of a map, 640 units wide. `more` draws in the same units.
Picture illustration(int level, QPointF corner, QPointF student, double degrees, Picture more) {
    return [=, more = std::move(more)](QPainter& painter) {
        painter.scale(0.5, 0.5);
        {
            const Placed map(painter, -corner);
            drawMap(painter, level, {corner, 2 * kPictureSize});
        }
        more(painter);
        const Placed placed(painter, student, 1.4);
        drawStudent(painter, degrees);
    };
}

void drawSkirmish(QPainter& painter) {
    for (const QPointF at : {QPointF(345, 195), QPointF(425, 160)}) {
        const Placed placed(painter, at, 1.3);
        drawShot(painter, Bullet::Type::Ink);
    }
    drawEnemy(painter, book::kKind, {530, 110}, 1.6, 10, {2});
    drawEnemy(painter, paper::kKind, {520, 275}, 1.5, -12, {1, Pose::Warning});
}

void drawTitleScene(QPainter& painter) {
    useSceneUnits(painter);
    {
        const Placed map(painter, {0, -400}, 0.75);
        drawMap(painter, 0, {0, 530, 1280, 730});
    }
    QLinearGradient dusk(0, 0, 760, 380);
    dusk.setStops({{0, QColor(40, 4, 12, 235)}, {0.6, QColor(60, 6, 16, 150)}, {1, QColor(60, 6, 16, 30)}});
    painter.fillRect(kScene, dusk);
    const auto put = [&](QPointF at, double scale, double degrees, const Picture& actor) {
        fillRounded(painter, {at + QPointF(-32, 26) * scale, QSizeF(64, 20) * scale}, 10 * scale,
                    QColor(10, 10, 25, 60));
        const Placed placed(painter, at, scale, degrees);
        actor(painter);
    };
    put({770, 200}, 1.45, 6, [](QPainter& p) { drawEnemy(p, screen::kKind, {}, 1, 0, {.rank = 1}); });
    put({615, 185}, 1.2, -14, [](QPainter& p) { drawEnemy(p, book::kKind, {}, 1, 0, {2}); });
    put({830, 370}, 1.2, 14, [](QPainter& p) { drawEnemy(p, paper::kKind, {}, 1, 0, {1, Pose::Warning}); });
    put({920, 270}, 1.1, 0, [](QPainter& p) { drawEnemy(p, pen::kKind, {}, 1, 160); });
    for (const QPointF at : {QPointF(692, 345), QPointF(718, 297)}) {
        const Placed placed(painter, at, 1.3);
        drawShot(painter, Bullet::Type::Ink);
    }
    put({630, 440}, 1.8, 0, [](QPainter& p) { drawStudent(p, -50); });
}

std::vector<HelpTopic> help() {
    const Picture coffee = [](QPainter& painter) {
        const Placed placed(painter, {480, 170}, 1.6);
        drawCoffee(painter);
    };
    const Picture boss = [](QPainter& painter) { drawEnemy(painter, screen::kKind, {430, 235}, 1.7); };
    return {{PHRASE("Adventures", "Shooting"),
             PHRASE("Adventures",
                    "You fire the way you face. Or hold the left mouse button to fire toward the pointer."),
             illustration(0, {60, 700}, {230, 240}, -23, drawSkirmish),
             {"fire", "boxes", KeyMap::kPause}},
            {PHRASE("Adventures", "Movement"),
             PHRASE("Adventures",
                    "Keep ahead of the map as it scrolls. Coffee restores health. The arrows move you too."),
             illustration(1, {0, 200}, {300, 170}, 0, coffee),
             {"up", "left", "down", "right"}},
            {PHRASE("Adventures", "The goal"),
             PHRASE("Adventures",
                    "Defeat every book and paper to open the exit at the upper left. After the campus "
                    "and the barracks comes the final exam."),
             illustration(kExamLevel, {320, 12}, {150, 250}, -12, boss)}};
}

MoreHelp resitHelp() {
    const Picture upgrades = [](QPainter& painter) {
        for (const int index : {0, 1, 2}) {
            const Placed placed(painter, QPointF(160 + 160 * index, 100), 1.3);
            drawUpgrade(painter, kUpgrades[2 * static_cast<std::size_t>(index)]);
        }
    };
    const Picture newcomers = [](QPainter& painter) {
        drawEnemy(painter, pen::kKind, {490, 255}, 1.7, 180, {.pose = Pose::Warning});
        drawEnemy(painter, folder::kKind, {350, 100}, 1.6, 0, {1});
    };
    constexpr QPointF kCorner(320, 250);
    return {
        PHRASE("Adventures", "Resit"),
        {"resit"},
        {{PHRASE("Adventures", "Wave after wave"),
          PHRASE(
              "Adventures",
              "The exam room, without end. Enemies come from three sides, each wave is stronger, and every fifth brings the boss."),
          illustration(kExamLevel, kCorner, {230, 240}, -23, drawSkirmish)},
         {PHRASE("Adventures", "Upgrades"),
          PHRASE(
              "Adventures",
              "After a wave, three upgrades lie on the floor. Take your time: walk onto one, and the next wave begins."),
          illustration(kExamLevel, kCorner, {320, 275}, -90, upgrades)},
         {PHRASE("Adventures", "New enemies"),
          PHRASE(
              "Adventures",
              "A red pen keeps its distance, flashes, and shoots. A folder is slow and tough, and three papers fall out of it."),
          illustration(kExamLevel, kCorner, {150, 250}, -12, newcomers)}}};
}

std::vector<ModeInfo> modes() {
    const auto run = [](const char* id, Text title, Text detail) {
        return ModeInfo{.id = id, .title = std::move(title), .detail = std::move(detail), .longRun = true};
    };
    return {run("easy", PHRASE("Adventures", "Easy"),
                PHRASE("Adventures", "Fewer, slower enemies, and more coffee")),
            run("normal", PHRASE("Adventures", "Normal"), PHRASE("Adventures", "An ordinary semester")),
            run("hard", PHRASE("Adventures", "Hard"),
                PHRASE("Adventures", "More and faster enemies, and little coffee")),
            {.id = "resit",
             .title = PHRASE("Adventures", "Resit"),
             .detail = PHRASE("Adventures", "Waves without end, for one or two"),
             .picture = resitHelp().topics.back().picture,
             .secondMayJoin = true},
            {.id = "semester",
             .title = PHRASE("Adventures", "Semester"),
             .detail = PHRASE("Adventures", "Three months of doors and upgrades, new every time"),
             .longRun = true,
             .picture = drawSemesterPoster,
             .secondMayJoin = true,
             .staged = true,
             .help = semesterHelp(),
             .openStartCard = openSemesterCard}};
}

} // namespace

GameInfo entry() {
    return {.id = "adventures",
            .rules = rulesOf<Game>(builtInStages(Game::kFacts.id)),
            .title = PHRASE("Adventures", "FINKI Adventures"),
            .blurb = PHRASE("Adventures", "Shoot your way to the final exam."),
            .credit = PHRASE("Adventures",
                             "Based on FINKI Adventures by Stefan Todorovski and Metodija Novkovski."),
            .theme = {.backdrop = kFrame,
                      .panel = "#1A0D10",
                      .ink = "#FFF4F2",
                      .muted = "#C9A9AB",
                      .accent = "#C81E32",
                      .onAccent = Qt::white,
                      .headline = "#FF5563"},
            .poster = illustration(0, {0, 700}, {235, 240}, -23, drawSkirmish),
            .titleArt = {drawTitleScene, QColor(0xFFFFFF), QColor(0xFF8D96), QColor(0x7A0C1C)},
            .tunes = {"campus", "night-corridors"},
            .modes = modes(),
            .controls = controls(),
            .help = help(),
            .gestures = gestures(),
            .twistWords = {{Twist::TiedHands, PHRASE("Adventures", "Tied hands: no firing")},
                           {Twist::Giant, PHRASE("Adventures", "Giant shots")}},
            .demonstrate = demonstrate,
            .stickHelp = PHRASE("Adventures",
                                "On a gamepad the left stick moves, and the right stick aims and fires."),
            .moreHelp = resitHelp(),
            .campaignHelp = fourYearsHelp(),
            .createForm = [](const GameInfo& info,
                             const Services& services) { return new AdventuresForm(info, services); },
            .describe =
                [](const Record& record) {
                    return record.won ? Words::tr("%1, exam passed").arg(points(record.score))
                                      : points(record.score);
                },
            .campaign = fourYears(),
            .kit = workshopKit};
}

} // namespace petka::adventures
