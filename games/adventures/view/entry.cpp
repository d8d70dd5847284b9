#include "games/adventures/view/entry.h"

#include "common/ui/drawing.h"
#include "games/adventures/view/actors.h"
#include "games/adventures/view/adventures_form.h"
#include "games/adventures/view/maps.h"
#include "games/adventures/view/upgrades.h"

namespace petka::adventures {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

/// A part of a map, 640 units wide, with the student on it; `more` draws in the same units.
Picture scene(int level, QPointF corner, QPointF student, double degrees, Picture more) {
    return [=, more = std::move(more)](QPainter& painter) {
        painter.scale(0.5, 0.5);
        {
            const Placed map(painter, -corner);
            drawMap(painter, level, {corner, 2 * kPictureSize});
        }
        more(painter);
        const Placed placed(painter, student, 1.4, degrees);
        drawStudent(painter, 1);
    };
}

/// The other hand is on the mouse, so the strip below the view names W A S D.
Control lettersFirst(Button direction) {
    Control control = directionControl(direction);
    std::ranges::reverse(control.defaults);
    return control;
}

void drawSkirmish(QPainter& painter) {
    for (const QPointF at : {QPointF(345, 195), QPointF(425, 160)}) {
        const Placed placed(painter, at, 1.3);
        drawBullet(painter);
    }
    {
        const Placed placed(painter, {530, 110}, 1.6, 10);
        drawBook(painter, 2);
    }
    const Placed placed(painter, {520, 275}, 1.5, -12);
    drawPaper(painter, 1, true);
}

std::vector<HelpTopic> help() {
    const Picture coffee = [](QPainter& painter) {
        const Placed placed(painter, {480, 170}, 1.6);
        drawCoffee(painter);
    };
    const Picture boss = [](QPainter& painter) {
        const Placed placed(painter, {430, 235}, 1.7);
        drawBoss(painter, 0, Mood::Smug);
    };
    return {{[] { return Words::tr("Shooting"); },
             [] {
                 return Words::tr(
                     "You fire the way you face. Or hold the left mouse button to fire toward the pointer.");
             },
             scene(0, {60, 700}, {230, 240}, -23, drawSkirmish),
             {"fire", "boxes", KeyMap::kPause}},
            {[] { return Words::tr("Movement"); },
             [] { return Words::tr("Keep ahead of the map as it scrolls. Coffee restores health."); },
             scene(1, {0, 200}, {300, 170}, 0, coffee),
             {"up", "left", "down", "right"}},
            {[] { return Words::tr("The goal"); },
             [] {
                 return Words::tr(
                     "Defeat every book and paper to open the exit at the upper left. After the campus "
                     "and the barracks comes the final exam.");
             },
             scene(kExamLevel, {320, 12}, {150, 250}, -12, boss)}};
}

MoreHelp resitHelp() {
    const Picture upgrades = [](QPainter& painter) {
        for (const int place : {0, 1, 2}) {
            const Placed placed(painter, QPointF(160 + 160 * place, 100), 1.3);
            drawUpgrade(painter, kUpgrades[2 * static_cast<std::size_t>(place)]);
        }
    };
    const Picture newcomers = [](QPainter& painter) {
        {
            const Placed placed(painter, {490, 255}, 1.7, 180);
            drawPen(painter, true);
        }
        const Placed placed(painter, {350, 100}, 1.6);
        drawFolder(painter, 1);
    };
    constexpr QPointF kCorner(320, 250);
    return {
        [] { return Words::tr("Resit"); },
        {"resit"},
        {{[] { return Words::tr("Wave after wave"); },
          [] {
              return Words::tr(
                  "The exam room, without end. Enemies come from three sides, each wave is stronger, and every fifth brings the boss.");
          },
          scene(kExamLevel, kCorner, {230, 240}, -23, drawSkirmish)},
         {[] { return Words::tr("Upgrades"); },
          [] {
              return Words::tr(
                  "After a wave, three upgrades lie on the floor. Take your time: walk onto one, and the next wave begins.");
          },
          scene(kExamLevel, kCorner, {320, 275}, -90, upgrades)},
         {[] { return Words::tr("New enemies"); },
          [] {
              return Words::tr(
                  "A red pen keeps its distance, flashes, and shoots. A folder is slow and tough, and three papers fall out of it.");
          },
          scene(kExamLevel, kCorner, {150, 250}, -12, newcomers)}}};
}

} // namespace

GameInfo entry() {
    return {.id = "adventures",
            .digit = 3,
            .title = [] { return Words::tr("FINKI Adventures"); },
            .blurb = [] { return Words::tr("Shoot your way to the final exam."); },
            .credit =
                [] {
                    return Words::tr(
                        "Based on FINKI Adventures by Stefan Todorovski and Metodija Novkovski.");
                },
            .theme = {.backdrop = kFrame,
                      .panel = "#1A0D10",
                      .ink = "#FFF4F2",
                      .muted = "#C9A9AB",
                      .accent = "#C81E32",
                      .onAccent = Qt::white,
                      .headline = "#FF5563"},
            .poster = scene(0, {0, 700}, {235, 240}, -23, drawSkirmish),
            .modes = {{"easy", [] { return Words::tr("Easy"); },
                       [] { return Words::tr("Fewer, slower enemies, and more coffee"); }},
                      {"normal", [] { return Words::tr("Normal"); },
                       [] { return Words::tr("An ordinary semester"); }},
                      {"hard", [] { return Words::tr("Hard"); },
                       [] { return Words::tr("More and faster enemies, and little coffee"); }},
                      {"resit", [] { return Words::tr("Resit"); },
                       [] { return Words::tr("Waves without end, and an upgrade after each"); }}},
            .controls = {lettersFirst(Button::Up),
                         lettersFirst(Button::Left),
                         lettersFirst(Button::Down),
                         lettersFirst(Button::Right),
                         {"fire", [] { return Words::tr("Fire"); }, Button::Action, {Qt::Key_Space}},
                         {"boxes", [] { return Words::tr("Hit boxes"); }, {}, {Qt::Key_Tab}}},
            .help = help(),
            .moreHelp = resitHelp(),
            .createForm = [](const GameInfo& info,
                             Services services) { return new AdventuresForm(info, services); },
            .describe =
                [](const Record& record) {
                    return record.won ? Words::tr("%1, exam passed").arg(points(record.score))
                                      : points(record.score);
                }};
}

} // namespace petka::adventures
