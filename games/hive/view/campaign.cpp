#include "games/hive/view/campaign.h"

#include "games/hive/model/making/books.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "games/hive/view/screens/illustration.h"
#include "games/hive/view/screens/places.h"
#include "games/hive/view/story.h"

namespace petka::hive {
namespace {

std::vector<Chapter> chapters() {
    const std::array<Text, 10> names{
        PHRASE("Hive", "The Meadow"),          PHRASE("Hive", "The Orchard"),
        PHRASE("Hive", "The Sunflower Field"), PHRASE("Hive", "The Vineyard"),
        PHRASE("Hive", "The Mountain"),        PHRASE("Hive", "Winter: Capped Cells"),
        PHRASE("Hive", "The Thaw: Chutes"),    PHRASE("Hive", "Spring: Larvae"),
        PHRASE("Hive", "Summer: Flowers"),     PHRASE("Hive", "Autumn: All Together")};
    std::vector<Chapter> all;
    all.reserve(names.size());
    for (int chapter = 1; chapter <= std::ssize(names); ++chapter)
        all.push_back({names[chapter - 1], placeOfChapter(chapter).picture, storyOf(chapter)});
    return all;
}

CampaignBook secondBook() {
    constexpr int kOpensAfterLevel = 20;
    return {.title = PHRASE("Hive", "The Bees' Year"),
            .detail = PHRASE("Hive", "A hundred more levels, with four new kinds of cell"),
            .congratulation = PHRASE("Hive", "You have seen the bees through the whole year!"),
            .ending = honeyFair(),
            .range = {.firstStage = kLevelsInBook, .opensAfter = kOpensAfterLevel - 1},
            .howToOpen = [] { return Words::tr("Opens once level %1 is passed").arg(kOpensAfterLevel); }};
}

} // namespace

Campaign campaign() {
    Campaign tour{.title = PHRASE("Hive", "The Honey Trail"),
                  .detail = PHRASE("Hive", "A hundred levels, from the meadow to the mountain"),
                  .chapters = chapters(),
                  .stages = {},
                  .congratulation = PHRASE("Hive", "Congratulations, you passed all levels!"),
                  .ending = harvest(),
                  .deed = {PHRASE("Hive", "Combs filled")},
                  .secondBook = secondBook()};
    for (int number = 1; number <= kCampaignLevels; ++number)
        tour.stages.push_back(
            {.mode = {.id = QString::number(number),
                      .title = [number] { return Words::tr("Level %1").arg(number); },
                      .detail =
                          [number] {
                              return Words::tr("Fill the comb with %n bee(s)", nullptr,
                                               static_cast<int>(campaignLevel(number).bees.size()));
                          },
                      .picture =
                          [number](QPainter& painter) {
                              pictureOf(Board(campaignLevel(number)), campaignPalette(number))(painter);
                          }},
             .key = QString("level-%1").arg(number),
             .chapter = (number - 1) / kLevelsInChapter + 1,
             .extraGoals = {PHRASE("Hive", "Solve it without a hint to get a 5")}});
    return tour;
}

} // namespace petka::hive
