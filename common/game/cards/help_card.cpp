#include "common/game/cards/help_card.h"

#include "common/game/cards/key_row.h"
#include "common/input/gamepads.h"

namespace petka {
namespace {

struct Page {
    HelpPage which;
    Text title;
    const std::vector<HelpTopic>& topics;
};

/// Returns the pages of help, in the order of HelpPage.
std::array<Page, 4> pagesOf(const GameInfo& game) {
    return {{{HelpPage::Basics,
              game.campaignHelp.empty() ? PHRASE("Help", "The Basics") : PHRASE("Round", "The Original Game"),
              game.help},
             {HelpPage::More, game.moreHelp.title, game.moreHelp.topics},
             {HelpPage::Campaign, game.campaign.title, game.campaignHelp},
             {HelpPage::SecondBook, game.campaign.secondBook.value_or(CampaignBook()).title,
              game.secondBookHelp}}};
}

QLayout* keyRow(const KeyMap& keys, const QString& id) {
    std::vector<Text> caps;
    caps.reserve(keys.labels(id).size());
    for (qsizetype index = 0; index < keys.labels(id).size(); ++index)
        caps.emplace_back([&keys, id, index] { return keys.labels(id).value(index); });
    return makeKeyRow(keys.control(id).name, caps);
}

} // namespace

Card* makeHelpCard(const GameInfo& game, const KeyMap& keys, HelpPage page,
                   const std::function<void(HelpPage)>& turnTo, std::function<void()> play) {
    const std::array pages = pagesOf(game);
    const Page& shown = pages[static_cast<std::size_t>(page)];
    auto* card =
        new Card("help", page == HelpPage::Basics ? PHRASE("Help", "How to Play") : shown.title, Card::kWide);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    for (const HelpTopic& topic : shown.topics) {
        auto* column = new QVBoxLayout;
        column->setSpacing(3);
        column->addWidget(new PictureView(topic.picture, 126));
        column->addWidget(makeParagraph(topic.heading, "heading"));
        column->addWidget(makeParagraph(topic.body, "small"));
        column->addSpacing(4);
        for (const QString& id : topic.controls)
            if (!keys.labels(id).isEmpty())
                column->addLayout(keyRow(keys, id));
        column->addStretch();
        columns->addLayout(column, 1);
    }
    card->addLayout(columns);
    if (Gamepads::all().inUse() && game.stickHelp)
        card->addText(game.stickHelp, "value");
    if (play)
        card->addButton(PHRASE("Stages", "Play"), std::move(play));
    card->addButton(PHRASE("Help", "Got It"));
    for (const Page& other : pages)
        if (other.which != page && !other.topics.empty())
            card->addStayingButton(
                [title = other.title, before = other.which < page] {
                    return before ? "‹  " + title() : title() + "  ›";
                },
                [which = other.which, turnTo] { turnTo(which); });
    return card;
}

} // namespace petka
