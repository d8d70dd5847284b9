// The game's entry in the catalog: its names, modes, keys and help.
#include "common/game/second_player.h"
#include "common/paint/drawing.h"
#include "common/paint/scenery.h"
#include "common/text/stage_files.h"
#include "games/eat/view/art.h"
#include "games/eat/view/campaign/food_chain.h"
#include "games/eat/view/eat_form.h"
#include "games/eat/view/modes/mode_help.h"
#include "games/eat/view/workshop/kit.h"

namespace petka::eat {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Eat)
};

struct ShownBall {
    QPointF at;
    double radius;
    int colour;
    Temper temper;
    Habit habit = Habit::Drift;
};

Picture illustration(QPointF player, double radius, QPointF gaze, std::vector<ShownBall> balls) {
    return [=, balls = std::move(balls)](QPainter& painter) {
        drawSpace(painter, QRectF({}, kPictureSize));
        for (const ShownBall& ball : balls) {
            const Placed placed(painter, ball.at);
            drawBall(painter, ball.radius, {ball.colour, ball.temper, ball.habit}, player - ball.at);
        }
        const Placed placed(painter, player);
        drawPlayer(painter, radius, gaze, 1);
    };
}

void drawTitleScene(QPainter& painter) {
    using enum Temper;
    useSceneUnits(painter);
    drawSpace(painter, kScene);
    for (const auto& [at, colour] :
         {std::pair<QPointF, QRgb>{{700, 330}, 0x3B1D8F}, {{180, 120}, 0x0B4A5A}}) {
        QRadialGradient haze(at, 420);
        haze.setStops({{0, withAlpha(colour, 0.75)}, {1, withAlpha(colour, 0)}});
        painter.fillRect(kScene, haze);
    }
    const QPointF player(690, 478); // below the tiles
    for (const ShownBall& ball : std::initializer_list<ShownBall>{{{850, 205}, 108, 0, Threat},
                                                                  {{30, 470}, 84, 3, Threat},
                                                                  {{590, 462}, 22, 1, Prey, Habit::Flee},
                                                                  {{610, 190}, 30, 2, Prey},
                                                                  {{820, 440}, 21, 3, Prey},
                                                                  {{915, 400}, 15, 4, Prey},
                                                                  {{40, 150}, 22, 1, Prey},
                                                                  {{300, 440}, 18, 2, Prey},
                                                                  {{470, 400}, 13, 0, Prey}}) {
        const Placed placed(painter, ball.at);
        drawBall(painter, ball.radius, {ball.colour, ball.temper, ball.habit}, player - ball.at);
    }
    const Placed placed(painter, player);
    drawPlayer(painter, 48, {-1, -0.3}, 1);
}

std::vector<HelpTopic> help() {
    using enum Temper;
    return {{PHRASE("Eat", "Eat"),
             PHRASE("Eat", "The white ball follows the pointer. Touch a smooth ball to eat it and grow by a "
                           "tenth of its size."),
             illustration({120, 95}, 42, {1, 0}, {{{200, 100}, 20, 1, Prey}, {{255, 55}, 14, 3, Prey}}),
             {"left", "right", "up", "down"}},
            {PHRASE("Eat", "Beware"),
             PHRASE("Eat", "A ball with spikes is bigger than you and eats you. Outgrow it, and its spikes "
                           "are gone. A ball that is still fading in is harmless."),
             illustration({85, 105}, 28, {-1, 0}, {{{200, 88}, 60, 0, Threat}})},
            {PHRASE("Eat", "Grow"),
             PHRASE("Eat", "Pass size 150 to win. If the pointer leaves the window, the game waits until "
                           "it is back on your ball. Esc ends the round."),
             illustration({160, 100}, 72, {0, 0}, {{{45, 50}, 17, 2, Prey}, {{278, 130}, 22, 4, Prey}}),
             {KeyMap::kPause}}};
}

MoreHelp endlessHelp() {
    using enum Temper;
    return {
        PHRASE("Eat", "Endless"),
        {"endless"},
        {{PHRASE("Eat", "No finish line"),
          PHRASE(
              "Eat",
              "As you grow, the view zooms out. You score a point for each ball you eat, and every thirty bring a faster, more dangerous stage."),
          illustration({160, 95}, 26, {1, 0},
                       {{{215, 80}, 10, 1, Prey},
                        {{60, 50}, 7, 3, Prey},
                        {{95, 140}, 13, 2, Prey},
                        {{270, 140}, 6, 4, Prey}})},
         {PHRASE("Eat", "Hunters"),
          PHRASE(
              "Eat",
              "From stage 3, a ball with red spikes and a mask turns toward you. It turns slowly, and gives up after a few seconds."),
          illustration({85, 105}, 28, {-1, 0}, {{{210, 88}, 58, 2, Threat, Habit::Hunt}})},
         {PHRASE("Eat", "Runaways"),
          PHRASE("Eat",
                 "From stage 4, a frightened ball runs from you. Be quick, but watch where it leads you."),
          illustration({105, 95}, 42, {1, 0}, {{{220, 92}, 30, 3, Prey, Habit::Flee}})}}};
}

// Player 2 has the arrows, which Player 1 may use while alone.
std::vector<Control> controls() {
    std::vector<Control> first;
    std::vector<Control> second;
    for (const Button direction : {Button::Left, Button::Right, Button::Up, Button::Down}) {
        Control& swimming = first.emplace_back(directionControl(direction));
        second.push_back(forSecondSeat(swimming, {swimming.defaults.front()}));
        swimming.defaults.erase(swimming.defaults.begin());
    }
    first.push_back({"dash",
                     PHRASE("Eat", "Dash"),
                     Button::Action,
                     {Qt::Key_Space},
                     {PadButton::A, PadButton::RightTrigger}});
    second.push_back(forSecondSeat(first.back(), {Qt::Key_M, keypad(Qt::Key_0)}));
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

GameInfo entry() {
    using enum Temper;
    return {.id = "eat",
            .rules = rulesOf<Game>(builtInStages(Game::kFacts.id)),
            .title = PHRASE("Eat", "Eat or Be Eaten"),
            .blurb = PHRASE("Eat", "Swallow the small, dodge the spiky, and grow."),
            .credit = PHRASE("Eat", "Based on a student game for Windows Forms, itself inspired by Agar.io."),
            .theme = {.backdrop = Qt::black,
                      .panel = "#0B0B10",
                      .ink = Qt::white,
                      .muted = "#A9ADBD",
                      .accent = "#7FFFD4",
                      .onAccent = "#04231A"},
            .poster = illustration({135, 100}, 34, {1, 0.2},
                                   {{{200, 115}, 16, 1, Prey},
                                    {{45, 62}, 43, 0, Threat},
                                    {{272, 52}, 40, 3, Threat},
                                    {{165, 35}, 12, 2, Prey},
                                    {{262, 145}, 19, 4, Prey},
                                    {{70, 150}, 13, 3, Prey}}),
            .titleArt = {drawTitleScene, Qt::white, QColor(0x7FFFD4), QColor(0x1B0F45)},
            .tunes = {"pond", "deep-water"},
            .modes = {{"easy", PHRASE("Eat", "Easy"), PHRASE("Eat", "Slow balls, most of them food"),
                       Ranking::Speed},
                      {"medium", PHRASE("Eat", "Medium"), PHRASE("Eat", "Faster, and many have spikes"),
                       Ranking::Speed},
                      {"hard", PHRASE("Eat", "Hard"), PHRASE("Eat", "A fast, hungry crowd"), Ranking::Speed},
                      {.id = "endless",
                       .title = PHRASE("Eat", "Endless"),
                       .detail = PHRASE("Eat", "Eat all you can; it only gets harder"),
                       .picture = endlessHelp().topics[1].picture},
                      {.id = "evolution",
                       .title = PHRASE("Eat", "Evolution"),
                       .detail = PHRASE("Eat", "One long run from a drop to space"),
                       .longRun = true,
                       .picture = evolutionHelp().front().picture,
                       .describe = asMatch,
                       .staged = true,
                       .help = evolutionHelp()},
                      {.id = "arena",
                       .title = PHRASE("Eat", "Arena"),
                       .detail = PHRASE("Eat", "Against the computer; best of three"),
                       .picture = arenaHelp()[1].picture,
                       .describe = asMatch,
                       .againstComputer = true,
                       .staged = true,
                       .help = arenaHelp()},
                      {.id = "arena-two",
                       .title = PHRASE("Eat", "Arena for two"),
                       .detail = PHRASE("Eat", "Grow faster, and eat the other"),
                       .forTwo = true,
                       .picture = arenaHelp().front().picture,
                       .describe = asMatch,
                       .staged = true,
                       .help = arenaHelp()}},
            .controls = controls(),
            .help = help(),
            .gestures =
                {{Symbol::Move, PHRASE("Eat", "Swimming"), {"up", "left", "down", "right"}, MouseUse::Move},
                 {Symbol::Dash, PHRASE("Eat", "Dash"), {"dash"}, MouseUse::LeftButton, leavesHandsFree}},
            .twistWords = {{Twist::TiedHands, PHRASE("Eat", "Tied hands: you only steer")},
                           {Twist::Hiccups, PHRASE("Eat", "Hiccups: the ball dashes by itself")},
                           {Twist::Giant, PHRASE("Eat", "Giant: you start huge")}},
            .demonstrate = demonstrate,
            .stickHelp = PHRASE("Eat", "On a gamepad the left stick steers."),
            .moreHelp = endlessHelp(),
            .campaignHelp = foodChainHelp(),
            .createForm = [](const GameInfo& info,
                             const Services& services) { return new EatForm(info, services); },
            .describe =
                [](const Record& record) {
                    return record.won ? Words::tr("won in %1").arg(secondsWithTenths(record.ms / 1000.0))
                                      : Words::tr("%n ball(s) eaten", nullptr, record.score);
                },
            .campaign = foodChain(),
            .kit = workshopKit};
}

} // namespace petka::eat
