#include "games/hive/view/screens/shelf_card.h"

#include "common/game/game_form.h"
#include "common/widgets/question_card.h"
#include "common/widgets/zoom.h"
#include "games/hive/view/board/icons.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/screens/illustration.h"
#include "games/hive/view/screens/pad_focus.h"

#include <QStyledItemDelegate>

namespace petka::hive {
namespace {

class ShelfDelegate : public QStyledItemDelegate {
public:
    ShelfDelegate(const std::vector<shelf::Kept>& levels, QListWidget* list)
        : QStyledItemDelegate(list), levels_(levels), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return (QSize(0, 120) + QSize(164, 20) * textScaleOf(list_)) * zoomOf(list_);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = QSize(148, 104) * zoomOf(list_);
        const QPixmap picture =
            QPixmap::fromImage(renderPicture(pictureOf(Board(levels_.at(index.row()).level)),
                                             option->decorationSize, list_.devicePixelRatioF(), 8));
        option->icon.addPixmap(picture);
        option->icon.addPixmap(picture, QIcon::Selected);
    }

private:
    const std::vector<shelf::Kept>& levels_;
    const QListWidget& list_;
};

} // namespace

ShelfCard::ShelfCard(const GameForm& form, Level draft)
    : Card("shelf", PHRASE("Hive", "My Shelf"), kWide), form_(form), draft_(std::move(draft)) {
    setSpokenName(list_, PHRASE("Hive", "My Shelf"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setItemDelegate(new ShelfDelegate(levels_, list_));
    list_->setFixedHeight(qRound(300 / std::sqrt(textScale())));
    list_->setStyleSheet(
        "QListWidget { background: #F6EBC0; border: none; border-radius: 10px; padding: 6px; "
        "font-size: 13px; outline: none; }"
        "QListWidget::item { color: #4A2C08; border-radius: 10px; padding: 5px; }"
        "QListWidget::item:selected { background: #FFB733; }");
    addWidget(list_);
    state_ = addText([this] { return state(); }, "note");
    keep_ = addStayingButton(Symbol::Plus, PHRASE("Hive", "Keep the Draft"), [this] {
        shelf::add(form_.profile(), draft_);
        fill();
    });
    needLevel_ = {
        addButton(Symbol::Play, PHRASE("Stages", "Play"), [this] { emit playRequested(chosen().level); }),
        addButton(PHRASE("Hive", "Edit"), [this] { emit editRequested(chosen().level); }),
        addStayingButton(PHRASE("Hive", "Remove"), [this] { askToRemove(); })};
    setIcon(*needLevel_[1], Icon::Pencil);
    setIcon(*needLevel_[2], Icon::Bin);
    addButton(Symbol::Back, PHRASE("Hive", "Close"));
    leadPadToButton(*list_, *needLevel_.first());
    connect(list_, &QListWidget::activated, needLevel_.first(), &QPushButton::click);
    whenTranslated(this, [this] { fill(); });
}

void ShelfCard::fill() {
    list_->clear();
    levels_ = shelf::levels(form_.profile());
    for (const shelf::Kept& kept : levels_)
        list_->addItem(Words::tr("%n bee(s)", nullptr, static_cast<int>(kept.level.bees.size())) + " · " +
                       kept.time.toLocalTime().toString("dd.MM.yy"));
    list_->setCurrentRow(0);
    state_->setText(state());
    if (keep_->hasFocus())
        list_->setFocus();
    keep_->setEnabled(draft_.whole() && levels_.size() < shelf::kMostLevels &&
                      !shelf::holds(form_.profile(), draft_));
    for (QPushButton* button : std::as_const(needLevel_))
        button->setEnabled(!levels_.empty());
    setFocusProxy(keep_->isEnabled() ? static_cast<QWidget*>(keep_) : list_);
}

QString ShelfCard::state() const {
    if (!draft_.whole())
        return Words::tr("Add cells and bees to your draft, and you can keep it here.");
    if (shelf::holds(form_.profile(), draft_))
        return Words::tr("Your draft is on the shelf.");
    return levels_.size() < shelf::kMostLevels
               ? Words::tr("Your draft is not on the shelf yet.")
               : Words::tr("The shelf is full: the limit is %1. Remove a level to make room.")
                     .arg(shelf::kMostLevels);
}

void ShelfCard::askToRemove() {
    const auto addLevel = [this](Card& card) { card.addPicture(pictureOf(Board(chosen().level)), 156); };
    form_.cards().open(makeQuestionCard(
        PHRASE("Hive", "Remove this level?"), PHRASE("Hive", "It will be gone from your shelf."),
        PHRASE("Hive", "Remove"),
        [this, id = chosen().id] {
            shelf::remove(form_.profile(), id);
            fill();
        },
        addLevel));
}

} // namespace petka::hive
