#include "games/eat/view/campaign/food_chain.h"

#include "common/paint/sketch.h"
#include "common/text/stage_files.h"
#include "games/eat/view/art.h"
#include "games/eat/view/campaign/creature_art.h"
#include "games/eat/view/campaign/realm_art.h"

namespace petka::eat {
namespace {

struct ChainWords {
    Q_DECLARE_TR_FUNCTIONS(Eat)
};

/// The area of a stage's screen that pictures show. It has the aspect ratio of a Picture.
constexpr QRectF kRealmPicture(0, 0, 800, 450);

struct Extra {
    Species species;
    QPointF at;
    double radius;
    bool threat = false;
};

GoalWordings goalWordings() {
    return {{"hits <= 0", [](int) { return ChainWords::tr("Do not lose a life"); }},
            {"poison <= 0", [](int) { return ChainWords::tr("Eat nothing poisonous"); }},
            {"frenzy >=", [](int least) { return ChainWords::tr("Reach a frenzy of ×%1").arg(least); }},
            {"size >=", [](int least) { return ChainWords::tr("Finish at size %1 or more").arg(least); }},
            {"bites <=", [](int most) { return ChainWords::tr("Eat at most %n thing(s)", nullptr, most); }},
            {"dashes <= 0", [](int) { return ChainWords::tr("Never dash"); }},
            {"dashes <=", [](int most) { return ChainWords::tr("Dash at most %n time(s)", nullptr, most); }}};
}

void putBall(QPainter& painter, QPointF at, double radius, QPointF gaze = {1, 0}) {
    const Placed placed(painter, at);
    fillCircle(painter, {}, radius + 2.5, kOutline);
    drawPlayer(painter, radius, gaze, 1);
}

/// Returns a picture of a realm. Threats face its middle, and other creatures face away. `more` draws on top.
Picture realmPicture(Realm realm, std::vector<Extra> extras, Picture more = {}) {
    return [realm, extras = std::move(extras), more = std::move(more)](QPainter& painter) {
        const Placed placed(painter, {}, kPictureSize.width() / kRealmPicture.width());
        drawBackdrop(painter, realm, kRealmPicture);
        for (const Extra& extra : extras)
            putCreature(painter, extra.at, extra.radius,
                        {extra.species, realm, extra.threat, extra.threat, 1},
                        (extra.at.x() > kRealmPicture.center().x()) == extra.threat);
        if (more)
            more(painter);
    };
}

Picture placeOf(Realm realm, Species giant, Species small) {
    return realmPicture(realm,
                        {{giant, {590, 112}, 46, true}, {small, {170, 118}, 18}, {small, {226, 92}, 14}},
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
        realmPicture(plan.realm, extras, [](QPainter& artist) { putBall(artist, {370, 230}, 64); })(painter);
    };
}

// Draws the ending: the ball has become a sun, and the species that it has met orbit it.
void drawNewSun(QPainter& painter) {
    const QPointF sun = kRealmPicture.center();
    QRadialGradient glow(sun, 220);
    glow.setStops({{0.35, QColor(255, 226, 120, 230)}, {1, QColor(255, 160, 60, 0)}});
    painter.fillRect(kRealmPicture, glow);
    const auto orbiter = [&](int ring, double degrees) {
        const QPointF round = polar(1, degrees);
        return sun + QPointF(round.x() * (215 + 120 * ring), round.y() * (112 + 44 * ring));
    };
    for (int dot = 0; dot < 240; ++dot)
        fillCircle(painter, orbiter(dot % 2, 1.5 * dot), 1.3, QColor(255, 255, 255, 130));
    constexpr int kOrbiters = static_cast<int>(Species::BlackHole) - 1;
    for (int index = 1; index <= kOrbiters; ++index) {
        const auto species = static_cast<Species>(index);
        const double degrees = 360.0 * index / kOrbiters;
        putCreature(painter, orbiter(index % 2, degrees), isGiant(species) ? 32 : 21,
                    {species, static_cast<Realm>(index % 4), false, index % 3 == 0, index % kSwimFrames},
                    degrees < 180);
    }
    putBall(painter, sun, 72, {});
}

} // namespace

Campaign foodChain() {
    using enum Species;
    static const std::span<const Stage> files = builtInStages("eat");
    return {.title = PHRASE("Eat", "Food Chain"),
            .detail = PHRASE("Eat", "Twenty-four stages, from a drop of water to space"),
            .chapters = {{PHRASE("Eat", "A Drop of Water"), placeOf(Realm::Drop, Amoeba, Shoaler)},
                         {PHRASE("Eat", "The Pond"), placeOf(Realm::Pond, Pike, Snail)},
                         {PHRASE("Eat", "The Sea"), placeOf(Realm::Sea, Whale, Squid)},
                         {PHRASE("Eat", "Space"), placeOf(Realm::Space, BlackHole, Golden)}},
            .stages = stagesOf(files, goalWordings(), previewOf),
            .congratulation = PHRASE("Eat", "You are at the top of the food chain!"),
            .ending = {realmPicture(Realm::Space, {}, drawNewSun)},
            .goalWordings = goalWordings()};
}

std::vector<HelpTopic> foodChainHelp() {
    using enum Species;
    const auto ballAt = [](QPointF at, double radius, QPointF gaze = {1, 0}) {
        return [=](QPainter& painter) { putBall(painter, at, radius, gaze); };
    };
    return {
        {PHRASE("Eat", "Swim"),
         PHRASE(
             "Eat",
             "The ball swims toward the pointer. Eat whatever has no spikes. Quick bites multiply your points."),
         realmPicture(Realm::Drop,
                      {{Grazer, {540, 230}, 52}, {Shoaler, {690, 110}, 36}, {Crumb, {420, 350}, 18}},
                      ballAt({260, 230}, 88)),
         {"left", "right", "up", "down"}},
        {PHRASE("Eat", "Beware"),
         PHRASE(
             "Eat",
             "Whatever has spikes is bigger than you, and takes one of your three lives. A mark at the edge shows one that is out of sight."),
         realmPicture(Realm::Pond, {{Hunter, {530, 225}, 130, true}}, ballAt({190, 250}, 60, {-1, 0}))},
        {PHRASE("Eat", "Dash"),
         PHRASE("Eat", "Click to dash. Each dash makes you a little smaller."),
         realmPicture(Realm::Sea, {{Golden, {660, 210}, 46}},
                      [](QPainter& painter) {
                          for (int echo = 3; echo > 0; --echo)
                              fillCircle(painter, {400.0 - 80 * echo, 230}, 84 - 12 * echo,
                                         withAlpha(Qt::white, 0.45 - 0.1 * echo));
                          putBall(painter, {400, 230}, 84);
                      }),
         {"dash"}}};
}

} // namespace petka::eat
