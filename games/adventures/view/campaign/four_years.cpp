#include "games/adventures/view/campaign/four_years.h"

#include "common/text/stage_files.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"
#include "games/adventures/view/campaign/locations.h"
#include "games/adventures/view/campaign/preparation.h"
#include "games/adventures/view/campaign/story.h"
#include "games/adventures/view/campaign/years.h"

namespace petka::adventures {
namespace {

struct CampaignWords {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

GoalWordings goalWordings() {
    return {{"secrets >= 1", [](int) { return CampaignWords::tr("Find the secret behind a cracked wall"); }},
            {"hits <=", [](int most) { return CampaignWords::tr("Take at most %n hit(s)", nullptr, most); }},
            {"ward-hits <=",
             [](int most) {
                 return CampaignWords::tr("Let your roommate take at most %n hit(s)", nullptr, most);
             }},
            {"trapped >=",
             [](int least) {
                 return CampaignWords::tr("Let blasts and traps defeat %n enemy(ies)", nullptr, least);
             }},
            {"meetings <=",
             [](int most) { return CampaignWords::tr("Be called to at most %n meeting(s)", nullptr, most); }},
            {"vaults >=",
             [](int least) { return CampaignWords::tr("Vault %n bench(es) with a dodge", nullptr, least); }},
            {"falls <= 0", [](int) { return CampaignWords::tr("Pass on the first try"); }}};
}

void put(QPainter& painter, QPointF at, const Picture& thing) {
    const Placed placed(painter, at, 1.2);
    thing(painter);
}

/// Returns a picture of the stage's location with its first new enemy, or else a station or a clock.
Picture previewOf(const Stage& stage) {
    return [&stage](QPainter& painter) {
        const Plan plan = readPlan(stage);
        cornerOf(plan.location, [&](QPainter& same) {
            put(same, {150, 170}, [](QPainter& p) { drawStudent(p, 0); });
            if (plan.newKinds.empty())
                put(
                    same, {330, 170}, plan.stations.empty() ? Picture(drawClockFace) : [&](QPainter& p) {
                        drawStation(p, plan.duty, false);
                    });
            else
                drawEnemy(same, *plan.newKinds.front(), {330, 165}, plan.task == Task::Exam ? 1.1 : 1.6,
                          artOf(*plan.newKinds.front()).turns ? 180 : 0);
        })(painter);
    };
}

} // namespace

Campaign fourYears() {
    static const std::span<const Stage> files = builtInStages("adventures");
    return {.title = PHRASE("Adventures", "Four Years"),
            .detail =
                [] {
                    return CampaignWords::tr("%n stage(s) to a degree, for one or two", nullptr,
                                             static_cast<int>(files.size()));
                },
            .chapters = {{PHRASE("Adventures", "Freshers' Autumn"), drawFirstYear, storyOf(1)},
                         {PHRASE("Adventures", "The Long Winter"), drawSecondYear, storyOf(2)},
                         {PHRASE("Adventures", "Spring at Work"), drawThirdYear, storyOf(3)},
                         {PHRASE("Adventures", "The Last Summer"), drawFourthYear, storyOf(4)}},
            .stages = stagesOf(files, goalWordings(), previewOf),
            .congratulation = PHRASE("Adventures", "Congratulations, colleague, you have graduated!"),
            .ending = graduation(),
            .goalWordings = goalWordings(),
            .preparation = PHRASE("Adventures", "Perks"),
            .makePreparationCard = makePreparationCard,
            .mustPrepare = hasPerkToChoose,
            .secondMayJoin = true};
}

std::vector<HelpTopic> fourYearsHelp() {
    const Picture dodging = cornerOf(Location::Canteen, [](QPainter& painter) {
        drawEnemy(painter, trolley::kKind, {360, 160}, 1.3, 180, {.pose = Pose::Warning});
        put(painter, {190, 180}, [](QPainter& p) { drawRoll(p, 1, kOutfits[0]); });
    });
    const Picture finding = cornerOf(Location::Library, [](QPainter& painter) {
        put(painter, {160, 170}, [](QPainter& p) { drawStudent(p, 0, kOutfits[0], Weapon::Stapler); });
        put(painter, {290, 170}, drawSecret);
        put(painter, {405, 190}, [](QPainter& p) { drawExit(p, true); });
    });
    const Picture together = cornerOf(Location::Lab, [](QPainter& painter) {
        put(painter, {130, 165}, [](QPainter& p) { drawStudent(p, 0); });
        put(painter, {235, 205}, [](QPainter& p) { drawStudent(p, 0, kOutfits[1], Weapon::Ruler); });
        drawEnemy(painter, bug::kKind, {380, 170}, 1.5, 180);
    });
    return {
        {PHRASE("Adventures", "Fighting"),
         PHRASE(
             "Adventures",
             "The fire key aims for you, but fires more slowly than when you aim yourself. Dodge with its key or the right mouse button. A dodge takes you through shots and over low things."),
         dodging,
         {"fire", "dodge", "weapon"}},
        {PHRASE("Adventures", "Rooms"),
         PHRASE(
             "Adventures",
             "Doors stay shut until a room is clear. If you fall, only that room starts over. An arrow shows the way. Shoot at cracked walls!"),
         finding,
         {"up", "left", "down", "right"}},
        {PHRASE("Adventures", "Two players"),
         PHRASE(
             "Adventures",
             "A second player joins by pressing their fire key, and moves with the arrows. Stand beside a fallen friend to help them up. A second player who presses nothing for 20 seconds leaves the game."),
         together,
         {"fire2", "dodge2", "weapon2"}}};
}

} // namespace petka::adventures
