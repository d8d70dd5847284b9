#include "common/game/cards/help_card.h"

#include "common/game/cards/key_row.h"
#include "common/game/cards/live_help.h"
#include "common/game/game_form.h"
#include "common/input/gamepads.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

struct Page {
    HelpPage which;
    Text title;
    const std::vector<HelpTopic>& topics;
};

/// Returns the pages of rules, in the order of HelpPage. The last is about the mode in play, or else about
/// the first mode that has a page.
std::array<Page, 5> pagesOf(const GameForm& form) {
    const GameInfo& game = form.info();
    const auto explained =
        std::ranges::find_if(game.modes, [](const ModeInfo& mode) { return !mode.help.empty(); });
    const ModeInfo& mode =
        form.mode().help.empty() && explained != game.modes.end() ? *explained : form.mode();
    return {
        {{HelpPage::Basics,
          game.campaignHelp.empty() ? PHRASE("Help", "The Basics") : PHRASE("Round", "The Original Game"),
          game.help},
         {HelpPage::More, game.moreHelp.title, game.moreHelp.topics},
         {HelpPage::Campaign, game.campaign.title, game.campaignHelp},
         {HelpPage::SecondBook, game.campaign.secondBook.value_or(CampaignBook()).title, game.secondBookHelp},
         {HelpPage::Mode, mode.title, mode.help}}};
}

QLayout* keyRow(const KeyMap& keys, const QString& id) {
    std::vector<Text> caps;
    caps.reserve(keys.labels(id).size());
    for (qsizetype index = 0; index < keys.labels(id).size(); ++index)
        caps.emplace_back([&keys, id, index] { return keys.labels(id).value(index); });
    return makeKeyRow(keys.control(id).name, caps);
}

QLayout* makeTopics(const std::vector<HelpTopic>& topics, const KeyMap& keys) {
    // Enlarged text takes the room of some of the picture.
    const int pictureHeight = qRound(126 / (textScale() * textScale()));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    for (const HelpTopic& topic : topics) {
        auto* column = new QVBoxLayout;
        column->setSpacing(3);
        auto* picture = new PictureView(topic.picture, pictureHeight);
        picture->setFixedWidth(qRound(pictureHeight * kPictureSize.width() / kPictureSize.height()));
        column->addWidget(picture, 0, Qt::AlignHCenter);
        column->addWidget(makeParagraph(topic.heading, "heading"));
        column->addWidget(makeParagraph(topic.body, "small"));
        column->addSpacing(4);
        for (const QString& id : topic.controls)
            if (!keys.labels(id).isEmpty())
                column->addLayout(keyRow(keys, id));
        column->addStretch();
        columns->addLayout(column, 1);
    }
    return columns;
}

} // namespace

Card* makeHelpCard(const GameForm& form, HelpPage page, HelpPage rules,
                   const std::function<void(HelpPage)>& turnTo, std::function<void()> play) {
    const GameInfo& game = form.info();
    const std::array pages = pagesOf(form);
    const auto* shown = std::ranges::find(pages, page, &Page::which);
    const bool live = shown == pages.end();
    auto* card = new Card(
        "help", live || page == HelpPage::Basics ? PHRASE("Help", "How to Play") : shown->title, Card::kWide);
    if (live) {
        card->addWidget(new LiveHelp({game, form.profile(), form.keys()}, game.theme));
        card->addText(game.blurb, "heading");
    } else {
        card->addLayout(makeTopics(shown->topics, form.keys()));
    }
    if (Gamepads::all().inUse() && game.stickHelp)
        card->addText(game.stickHelp, "value");
    // The button that closes the card has no tick beside Play, where it would look like a way to start.
    const Symbol done = play ? Symbol::Menu : Symbol::Tick;
    if (play)
        card->addButton(Symbol::Play, PHRASE("Stages", "Play"), std::move(play));
    card->addButton(done, PHRASE("Help", "Got It"));
    if (live)
        card->addStayingButton(Symbol::Book, PHRASE("Help", "The Rules"), [rules, turnTo] { turnTo(rules); });
    for (const Page& other : pages)
        if (!live && other.which != page && !other.topics.empty())
            card->addStayingButton(other.which < page ? Symbol::Previous : Symbol::Next, other.title,
                                   [which = other.which, turnTo] { turnTo(which); });
    return card;
}

} // namespace petka
