#include "games/eat/view/campaign/food_chain.h"

#include "common/paint/sketch.h"
#include "common/text/stage_files.h"
#include "games/eat/view/campaign/story.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/hero_art.h"
#include "games/eat/view/world/realm_art.h"
#include "games/eat/view/world/realm_picture.h"

namespace petka::eat {
namespace {

struct ChainWords {
    Q_DECLARE_TR_FUNCTIONS(Eat)
};

GoalWordings goalWordings() {
    return {
        {"hits <= 0", [](int) { return ChainWords::tr("Do not lose a life"); }},
        {"poison <= 0", [](int) { return ChainWords::tr("Eat nothing poisonous"); }},
        {"frenzy >=", [](int least) { return ChainWords::tr("Reach a frenzy of ×%1").arg(least); }},
        {"size >=", [](int least) { return ChainWords::tr("Finish at size %1 or more").arg(least); }},
        {"bites >=", [](int least) { return ChainWords::tr("Eat %n thing(s)", nullptr, least); }},
        {"bites <=", [](int most) { return ChainWords::tr("Eat at most %n thing(s)", nullptr, most); }},
        {"hunter >=", [](int amount) { return ChainWords::tr("Eat %n hunter(s)", nullptr, amount); }},
        {"nipper >=", [](int amount) { return ChainWords::tr("Eat %n nipper(s)", nullptr, amount); }},
        {"lurker >=", [](int amount) { return ChainWords::tr("Eat %n lurker(s)", nullptr, amount); }},
        {"attacks <=", [](int amount) { return ChainWords::tr("Win within %n attack(s)", nullptr, amount); }},
        {"bounces <=",
         [](int amount) { return ChainWords::tr("Bounce off at most %n time(s)", nullptr, amount); }},
        {"jumps >=", [](int amount) { return ChainWords::tr("Use a portal %n time(s)", nullptr, amount); }},
        {"carried >=",
         [](int amount) { return ChainWords::tr("Ride the current for %n second(s)", nullptr, amount); }},
        {"hidden >=",
         [](int amount) { return ChainWords::tr("Hide in the weeds for %n second(s)", nullptr, amount); }},
        {"slowed <=",
         [](int amount) {
             return ChainWords::tr("Spend at most %n second(s) in ink or mud", nullptr, amount);
         }},
        {"dashes <= 0", [](int) { return ChainWords::tr("Never dash"); }},
        {"dashes <=", [](int most) { return ChainWords::tr("Dash at most %n time(s)", nullptr, most); }}};
}

Picture placeOf(Realm realm, Species giant, Species small) {
    return realmPicture(realm,
                        {{giant, {590, 112}, 56, true}, {small, {170, 118}, 18}, {small, {226, 92}, 14}},
                        [realm](QPainter& painter) {
                            for (int piece = 0; piece < 12; ++piece) {
                                const Placed placed(painter, {72.0 * piece, 420.0 - 26 * (piece * 2 % 3)},
                                                    0.5 + 0.08 * (piece % 3));
                                if (piece % 4 == 1)
                                    drawWeed(painter, realm, piece % 3);
                                else
                                    drawRock(painter, realm, piece % 3);
                            }
                        });
}

Chapter chapterIn(Realm realm, Species giant, Species small) {
    return {nameOfRealm(realm), placeOf(realm, giant, small), storyOf(realm)};
}

/// Returns a picture of the ball between creatures of the stage's last two populations.
Picture previewOf(const Stage& stage) {
    return [&stage](QPainter& painter) {
        const Plan plan = readPlan(stage);
        std::vector<Extra> extras;
        for (auto population = plan.populations.rbegin();
             population != plan.populations.rend() && extras.size() < 2; ++population) {
            const bool threat = population->mostSize > plan.firstSize;
            extras.push_back({population->species,
                              {extras.empty() ? 610.0 : 150.0, extras.empty() ? 200.0 : 270.0},
                              (threat ? 110.0 : 66.0) * (extras.empty() ? 1 : 0.7),
                              threat});
        }
        realmPicture(plan.realm, extras, [&plan](QPainter& artist) {
            putHero(artist, {370, 230}, 56, {plan.realm, 1});
        })(painter);
    };
}

} // namespace

Campaign foodChain() {
    using enum Species;
    static const std::span<const Stage> files = builtInStages("eat");
    return {.title = PHRASE("Eat", "Food Chain"),
            .detail = PHRASE("Eat", "Twenty-four stages, from a drop of water to space"),
            .chapters = {chapterIn(Realm::Drop, Amoeba, Shoaler), chapterIn(Realm::Pond, Pike, Snail),
                         chapterIn(Realm::Sea, Whale, Squid), chapterIn(Realm::Space, BlackHole, Golden)},
            .stages = stagesOf(files, goalWordings(), previewOf),
            .congratulation = PHRASE("Eat", "You are at the top of the food chain!"),
            .ending = newSun(),
            .goalWordings = goalWordings()};
}

std::vector<HelpTopic> foodChainHelp() {
    using enum Species;
    const auto ballAt = [](Realm realm, QPointF at, double radius, bool facesLeft = false) {
        return [=](QPainter& painter) { putHero(painter, at, radius, {realm, 1}, facesLeft); };
    };
    return {
        {PHRASE("Eat", "Swim"),
         PHRASE(
             "Eat",
             "The ball swims toward the pointer. Eat whatever has no spikes. Quick bites multiply your points."),
         realmPicture(Realm::Drop,
                      {{Grazer, {540, 230}, 52}, {Shoaler, {690, 110}, 36}, {Crumb, {420, 350}, 18}},
                      ballAt(Realm::Drop, {260, 230}, 88)),
         {"left", "right", "up", "down"}},
        {PHRASE("Eat", "Beware"),
         PHRASE(
             "Eat",
             "Whatever has spikes is bigger than you, and takes one of your three lives. A mark at the edge shows one that is out of sight."),
         realmPicture(Realm::Pond, {{Hunter, {530, 225}, 130, true}},
                      ballAt(Realm::Pond, {150, 250}, 60, true))},
        {PHRASE("Eat", "Dash"),
         PHRASE("Eat", "Click to dash. Each dash makes you a little smaller."),
         realmPicture(Realm::Sea, {{Golden, {660, 210}, 46}},
                      [](QPainter& painter) {
                          for (int echo = 3; echo > 0; --echo)
                              fillCircle(painter, {400.0 - 80 * echo, 230}, 84 - 12 * echo,
                                         withAlpha(Qt::white, 0.45 - 0.1 * echo));
                          putHero(painter, {400, 230}, 84, {Realm::Sea, 1});
                      }),
         {"dash"}}};
}

} // namespace petka::eat
