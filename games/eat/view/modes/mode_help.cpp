#include "games/eat/view/modes/mode_help.h"

#include "games/eat/view/world/hero_art.h"
#include "games/eat/view/world/realm_picture.h"

namespace petka::eat {

std::vector<HelpTopic> evolutionHelp() {
    using enum Mutation;
    return {
        {PHRASE("Eat", "Grow and mutate"),
         PHRASE(
             "Eat",
             "Eat whatever has no spikes. Three times in each realm you choose a mutation. Some work better in pairs."),
         realmPicture(Realm::Sea, {},
                      [](QPainter& painter) {
                          putHero(painter, {110, 290}, 36, {});
                          putHero(painter, {300, 260}, 54, {Realm::Pond, 1, {Lure}});
                          putHero(painter, {610, 230}, 92, {Realm::Sea, 2, {Lure, Shell, Horn, Ink, Fang}});
                      }),
         {"left", "right", "up", "down"}},
        {PHRASE("Eat", "Beat the giant"),
         PHRASE(
             "Eat",
             "A giant guards the way out of each realm. Keep out of its red lanes, and bite where the yellow ring shows."),
         realmPicture(
             Realm::Pond, {{Species::Pike, {520, 220}, 130, true}},
             [](QPainter& painter) { putHero(painter, {130, 280}, 50, {Realm::Pond, 2, {Fins, Leaf}}); }),
         {"dash"}},
        {PHRASE("Eat", "From a drop to space"),
         PHRASE(
             "Eat",
             "Each new realm restores your lives, and what hunted you becomes crumbs. Every run is different."),
         realmPicture(Realm::Space, {{Species::Hunter, {640, 150}, 22}, {Species::Hunter, {700, 300}, 22}},
                      [](QPainter& painter) {
                          putHero(painter, {330, 240}, 100, {Realm::Space, 2, {Spark, Jet, Feelers, Young}});
                      })}};
}

std::vector<HelpTopic> arenaHelp() {
    const auto rivals = [](Realm realm, double first, double second) {
        return [=](QPainter& painter) {
            putHero(painter, {210, 240}, first, {.realm = realm, .age = 1, .spiked = first > second});
            putHero(painter, {600, 240}, second,
                    {.realm = realm, .age = 1, .seat = Seat::Second, .spiked = second > first}, true);
        };
    };
    return {
        {PHRASE("Eat", "Eat faster"),
         PHRASE("Eat",
                "Every bite scores. More points in 60 seconds win a game, and two games win the match."),
         realmPicture(Realm::Drop, {{Species::Shoaler, {410, 150}, 30}, {Species::Crumb, {400, 320}, 16}},
                      rivals(Realm::Drop, 80, 80))},
        {PHRASE("Eat", "Eat the other"),
         PHRASE(
             "Eat",
             "The larger ball grows spikes, and gets 150 points for eating the smaller. But the smaller one is faster."),
         realmPicture(Realm::Sea, {}, rivals(Realm::Sea, 56, 116))},
        {PHRASE("Eat", "Catch up"),
         PHRASE("Eat", "Golden food appears beside whoever is behind, and is worth the most."),
         realmPicture(Realm::Pond, {{Species::Golden, {380, 130}, 44}}, rivals(Realm::Pond, 70, 70))}};
}

} // namespace petka::eat
