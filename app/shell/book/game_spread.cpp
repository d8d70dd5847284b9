#include "app/shell/book/game_spread.h"

#include "app/shell/book/book_tabs.h"
#include "app/shell/book/marks_page.h"
#include "app/shell/book/statistics_page.h"
#include "app/shell/book/table_list.h"
#include "app/shell/book/table_page.h"
#include "common/storage/players.h"

namespace petka {

GameSpread::GameSpread(const GameInfo& game, BookPlace& place)
    : game_(game), place_(place), tables_(tablesOf(game, place.player)) {
    if (!has(place_.section))
        place_.section = BookSection::Records;
    auto* leftPage = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(leftPage, 0);
    column->addWidget(makeSectionTabs());
    column->addWidget(left_, 1);
    layOutSpread(*this, leftPage, right_);
    showSection(place_.section);
}

const BookTable* GameSpread::table() const {
    return place_.table ? &tables_[*place_.table] : nullptr;
}

QWidget* GameSpread::makeSectionTabs() {
    auto* tabs = new QWidget;
    tabs->setFixedHeight(44);
    auto* row = makeLayout<QHBoxLayout>(tabs, 0);
    auto* group = new QButtonGroup(tabs);
    for (const auto& [section, title] : {std::pair{BookSection::Marks, PHRASE("Records", "Marks")},
                                         {BookSection::Records, PHRASE("Records", "Records")},
                                         {BookSection::Stages, PHRASE("Records", "Stages")},
                                         {BookSection::Archive, PHRASE("Records", "Archive")}}) {
        if (!has(section))
            continue;
        auto* tab = new SectionTab(title);
        tab->setChecked(section == place_.section);
        group->addButton(tab, static_cast<int>(section));
        row->addWidget(tab, 1);
    }
    connect(group, &QButtonGroup::idClicked, this,
            [this](int id) { showSection(static_cast<BookSection>(id)); });
    return tabs;
}

bool GameSpread::has(BookSection section) const {
    return section == BookSection::Marks || std::ranges::count(tables_, section, &BookTable::section) > 0;
}

void GameSpread::showSection(BookSection section) {
    place_.section = section;
    if (section == BookSection::Marks)
        showMarks();
    else
        showList();
}

void GameSpread::showMarks() {
    place_.table.reset();
    const std::vector<PlayerProfile> all = players::all(place_.player.shared());
    const auto count = static_cast<int>(all.size());
    const auto shown = static_cast<int>(std::ranges::find(all, place_.player) - all.begin()) % count;
    left_->hold(new BookPage(
        {count, shown, PHRASE("Records", "Previous player"), PHRASE("Records", "Next player")},
        [this, all](int index) {
            place_.player = all[index];
            right_->hold(makeStatisticsPage(game_, place_.player));
            return BookPage::Leaf{makeNamePlate(place_.player), makeMarksPage(game_, place_.player)};
        }));
    emit turned();
}

void GameSpread::showList() {
    // The player whose rows are highlighted may have changed.
    tables_ = tablesOf(game_, place_.player);
    auto* group = new QButtonGroup;
    QWidget* list = makeTableList(tables_, place_.section, game_.poster, place_.player.shared(), *group);
    group->setParent(list);
    left_->hold(list);
    connect(group, &QButtonGroup::idClicked, this, &GameSpread::showTable);
    const int wanted = place_.table.value_or(-1);
    const int index = group->button(wanted) != nullptr ? wanted : firstTableToShow();
    group->button(index)->setChecked(true);
    showTable(index);
}

void GameSpread::showTable(int index) {
    place_.table = index;
    right_->hold(makeTablePage(tables_[index], place_.player, place_.replays));
    emit turned();
}

// The records open at the campaign's standing, unless the player has played only the ranked modes.
int GameSpread::firstTableToShow() const {
    const ModeInfo& last = game_.lastMode(place_.player);
    if (place_.section == BookSection::Records && game_.marks(place_.player.values()).passed() == 0 &&
        !game_.records(last).read(place_.player).empty())
        return static_cast<int>(&last - game_.rankedModes().data()) + (game_.hasCampaign() ? 1 : 0);
    return static_cast<int>(std::ranges::find(tables_, place_.section, &BookTable::section) -
                            tables_.begin());
}

} // namespace petka
