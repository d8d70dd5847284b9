// The game's entry in the catalog: its names, modes, keys and help.
#include "common/paint/drawing.h"
#include "common/text/stage_files.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/bubbles_form.h"
#include "games/bubbles/view/campaign/balloon_tour.h"
#include "games/bubbles/view/man_art.h"
#include "games/bubbles/view/modes/mode_help.h"
#include "games/bubbles/view/park_art.h"
#include "games/bubbles/view/workshop/kit.h"

namespace petka::bubbles {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)
};

struct Exhibit {
    QPointF at;
    double radius;
    int hue;
    Balloon::Kind kind = Balloon::Kind::Plain;
};

Picture illustration(std::vector<Exhibit> balloons, double manX, const Pose& pose, double redness,
                     std::optional<QPointF> shot = {}) {
    return [=, balloons = std::move(balloons)](QPainter& painter) {
        constexpr double kGround = 160;
        drawPark(painter, QRectF({}, kPictureSize), QRectF({}, kPictureSize), kGround);
        drawGround(painter, {0, kGround, kPictureSize.width(), 30}, redness);
        for (const Exhibit& balloon : balloons) {
            const Placed placed(painter, balloon.at);
            drawBalloon(painter, balloon.radius, balloon.hue, balloon.kind);
        }
        if (shot) {
            painter.setPen(roundPen(QColor("#1E66D0"), 2));
            painter.drawLine(QPointF(manX, kGround) + 0.75 * muzzleOf(pose), *shot);
            painter.fillPath(starPath(*shot, 17, 8, 9), QColor("#FFB800"));
        }
        const Placed placed(painter, {manX, kGround}, 0.75);
        drawMan(painter, pose);
    };
}

std::vector<HelpTopic> help() {
    return {
        {PHRASE("Bubbles", "Shoot"),
         PHRASE("Bubbles",
                "Click a balloon to pop it. Each is worth 2 points, and a miss costs only accuracy."),
         illustration({{{90, 45}, 20, 350}, {{235, 50}, 20, 130}}, 160, {Facing::Right, 0, -37}, 0,
                      QPointF(235, 50)),
         {"shoot"}},
        {PHRASE("Bubbles", "Walk"),
         PHRASE("Bubbles",
                "A shot is a line from the man to your click. Choose its colour and width in the Line menu."),
         illustration({{{250, 40}, 15, 275}}, 140, {Facing::Right, 0.25, {}}, 0.2),
         {"left", "right"}},
        {PHRASE("Bubbles", "Hurry"),
         PHRASE("Bubbles", "Pop them all in 60 seconds. The ground grows redder as time runs out."),
         illustration({{{70, 50}, 11, 200}, {{130, 35}, 11, 30}, {{265, 60}, 11, 310}}, 200, {}, 0.9),
         {KeyMap::kPause}}};
}

/// Returns `picture` with a dart added, and also a windsock if `wind` is above 0.
Picture withDart(Picture picture, QPointF tip, double degrees, double wind = 0) {
    return [=, picture = std::move(picture)](QPainter& painter) {
        picture(painter);
        if (wind > 0) {
            const Placed placed(painter, {225, 160});
            drawWindsock(painter, wind);
        }
        const Placed placed(painter, tip, 1.3, degrees);
        drawDart(painter, QColor("#1E66D0"));
    };
}

MoreHelp marathonHelp() {
    return {
        PHRASE("Bubbles", "Marathon"),
        {"marathon"},
        {{PHRASE("Bubbles", "Aim ahead"),
          PHRASE(
              "Bubbles",
              "A dart takes time to fly, and goes on through balloons. You hold six darts, and get more when you stop throwing. Hits in a row multiply your points; a miss ends that, and costs a second."),
          withDart(illustration({{{210, 48}, 15, 350}, {{262, 24}, 15, 130}}, 90, {Facing::Right, 0, -26}, 0),
                   {176, 64}, -26),
          {"left", "right"}},
         {PHRASE("Bubbles", "Odd balloons"),
          PHRASE(
              "Bubbles",
              "A balloon with a seam splits in two. One with a helmet stops a dart, and needs a second hit."),
          illustration({{{85, 42}, 24, 275, Balloon::Kind::Twin}, {{235, 42}, 24, 20, Balloon::Kind::Tough}},
                       160, {}, 0.2)},
         {PHRASE("Bubbles", "Wave after wave"),
          PHRASE(
              "Bubbles",
              "Each wave cleared adds 15 seconds; the clock holds a minute at most. From wave 7 the wind carries balloons and darts: watch the windsock."),
          withDart(illustration({{{185, 32}, 13, 200}, {{50, 40}, 13, 45}}, 95, {Facing::Right, 0, -70}, 0.6),
                   {135, 42}, -48, 0.9)}}};
}

Text balloonsOf(const Mode& mode) {
    return [count = mode.wave.balloons] { return Words::tr("%n balloon(s)", nullptr, count); };
}

std::vector<ModeInfo> modes() {
    return {{"light", PHRASE("Bubbles", "Light"), balloonsOf(kLight), Ranking::Speed},
            {"moderate", PHRASE("Bubbles", "Moderate"), balloonsOf(kModerate), Ranking::Speed},
            {"brutal", PHRASE("Bubbles", "Brutal"), balloonsOf(kBrutal), Ranking::Speed},
            {.id = "marathon",
             .title = PHRASE("Bubbles", "Marathon"),
             .detail = PHRASE("Bubbles", "Darts, and waves without end"),
             .picture = marathonHelp().topics.front().picture,
             .secondMayJoin = true},
            {.id = "tricks",
             .title = PHRASE("Bubbles", "Trick Shots"),
             .detail = PHRASE("Bubbles", "Pop each of ten pictures with one throw"),
             .picture = tricksHelp().back().picture,
             .describe = inPoints,
             .secondMayJoin = true,
             .staged = true,
             .help = tricksHelp()},
            {.id = "contest",
             .title = PHRASE("Bubbles", "Versus the computer"),
             .detail = PHRASE("Bubbles", "Pop the red balloons; best of three"),
             .picture = contestHelp().back().picture,
             .describe = asMatch,
             .againstComputer = true,
             .staged = true,
             .help = contestHelp()},
            {.id = "contest-two",
             .title = PHRASE("Bubbles", "Contest for two"),
             .detail = PHRASE("Bubbles", "Red against yellow; best of three"),
             .forTwo = true,
             .picture = contestHelp().front().picture,
             .describe = asMatch,
             .staged = true,
             .help = contestHelp()}};
}

} // namespace

GameInfo entry() {
    return {
        .id = "bubbles",
        .rules = rulesOf<Game>(builtInStages(Game::kFacts.id)),
        .title = PHRASE("Bubbles", "Bubble Shoot"),
        .blurb = PHRASE("Bubbles", "Pop every balloon before time is up."),
        .credit = PHRASE("Bubbles", "Based on Bubble shoot, a student seminar project."),
        .theme = {.backdrop = "#E4EDF6",
                  .panel = Qt::white,
                  .ink = "#1F2A3C",
                  .muted = "#566378",
                  .accent = "#D62839",
                  .onAccent = Qt::white},
        .poster = illustration({{{48, 48}, 19, 352},
                                {{108, 34}, 15, 42},
                                {{228, 42}, 19, 205},
                                {{282, 70}, 15, 130},
                                {{172, 26}, 11, 280}},
                               140, {Facing::Right, 0, -36}, 0.55, QPointF(228, 42)),
        .titleArt = {drawTitleScene, QColor(0xFF6B78), QColor(0xD62839), Qt::white},
        .tunes = {"fairground", "lake-breeze"},
        .modes = modes(),
        .controls = controls(),
        .help = help(),
        .gestures =
            {{Symbol::Aim,
              PHRASE("Bubbles", "Aim"),
              {"aimUp", "aimLeft", "aimDown", "aimRight"},
              MouseUse::Move,
              leavesHandsFree},
             {Symbol::Burst, PHRASE("Bubbles", "Throwing"), {"shoot"}, MouseUse::LeftButton, leavesHandsFree},
             {Symbol::Move, PHRASE("Bubbles", "Walking"), {"left", "right"}, MouseUse::RightButton}},
        .twistWords = {{Twist::Giant, PHRASE("Bubbles", "Giant darts")}},
        .demonstrate = demonstrate,
        .stickHelp = PHRASE("Bubbles", "On a gamepad the right stick aims, and the left stick moves you."),
        .moreHelp = marathonHelp(),
        .campaignHelp = balloonTourHelp(),
        .createForm = [](const GameInfo& info,
                         const Services& services) { return new BubblesForm(info, services); },
        .describe =
            [](const Record& record) {
                // A record that is not a win comes from a marathon.
                if (!record.won)
                    return points(record.score);
                return Words::tr("%1, accuracy %2%")
                    .arg(secondsWithTenths(record.ms / 1000.0))
                    .arg(record.accuracyPercent);
            },
        .campaign = balloonTour(),
        .kit = workshopKit};
}

} // namespace petka::bubbles
