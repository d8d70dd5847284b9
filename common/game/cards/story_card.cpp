#include "common/game/cards/story_card.h"

#include "common/game/staging/tableau_view.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"

namespace petka {
namespace {

std::vector<Figure> deedsOf(const GameForm& form, const MarkSheet& marks) {
    const GameInfo& game = form.info();
    int fives = 0;
    for (int stage = marks.first(); stage <= marks.last(); ++stage)
        fives += marks.mark(stage) == kTopMark ? 1 : 0;
    const Deed& deed = game.campaign.deed;
    const auto total = [&](const QString& name) {
        return form.profile().get(progress::total(game.id, name));
    };
    std::vector<Figure> deeds{{PHRASE("Stages", "Fives earned"), numberText(fives)},
                              {deed.caption, numberText(total(deed.total))}};
    // The Hive's levels are not timed.
    if (const Statistic time = timePlayed(game, form.profile()); total("seconds") > 0)
        deeds.push_back({time.caption, time.value});
    return deeds;
}

} // namespace

void tellStory(GameForm& form, int chapter, const std::function<void()>& then, std::size_t page) {
    const Chapter& told = form.info().campaign.chapters.at(chapter - 1);
    form.profile().set(settings::storySeen(form.info().id, chapter), true);
    auto* card = new Card("story", told.name, Card::kWide - 40);
    card->addWidget(
        new TableauView(told.story[page].tableau, 330, form.profile().get(settings::kReducedMotion)),
        Qt::AlignHCenter);
    card->addText(told.story[page].words, "heading");
    if (page + 1 < told.story.size())
        card->addStayingButton(Symbol::Next, PHRASE("Stages", "Next"),
                               [&form, chapter, then, page] { tellStory(form, chapter, then, page + 1); });
    else
        card->addButton(Symbol::Play, PHRASE("Stages", "Next"), then);
    card->setEscape([&form, then] {
        form.cards().close("story");
        then();
    });
    form.cards().open(card);
}

Card* makeEndingCard(GameForm& form, const std::function<void()>& leave, int stage) {
    const CampaignBook book = form.info().campaign.bookOf(stage);
    const MarkSheet marks = form.marks().bookOf(stage);
    auto* card = new Card(
        "ending", marks.complete() ? book.congratulation : PHRASE("Stages", "You have reached the end!"),
        Card::kWide - 40);
    card->setProperty("tone", "won");
    auto* picture = new TableauView(book.ending, 280, form.profile().get(settings::kReducedMotion));
    picture->throwConfetti();
    card->addWidget(picture, Qt::AlignHCenter);
    card->addText([marks] { return standingOf(marks); }, "heading");
    card->addFigures(deedsOf(form, marks));
    QPushButton* close = card->addButton(Symbol::Tick, PHRASE("Stages", "Close"), leave);
    card->setEscape([close] { close->click(); });
    card->guard();
    form.sound().play(tune(Timbre::Bell, 523, {0, 4, 7, 12, 7, 12, 16, 19, 24}, 130));
    return card;
}

} // namespace petka
