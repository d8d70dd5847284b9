#include "common/game/screens/title_screen.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

using Group = TitleChoice::Group;

constexpr double kNameHeight = 80;
constexpr double kFooterHeight = 52;
constexpr double kSideMargin = 14;
constexpr double kCampaignWidth = 300;
/// The height of Continue, and of a campaign's second book.
constexpr double kLowTileHeight = 80;
constexpr double kHeadingHeight = 25;
constexpr double kTallestTile = 96;
/// The width of the groups, for rows of one, two and three tiles.
constexpr std::array kGroupWidths{372.0, 400.0, 468.0};
constexpr std::array kGroups{Group::Alone, Group::Together, Group::Original};

QString headingOf(Group group) {
    if (group == Group::Original)
        return PHRASE("Round", "The Original")();
    //: Headings over the modes for one player and for two. They have to suit a girl or a boy.
    return group == Group::Alone ? PHRASE("Round", "Alone")() : PHRASE("Round", "Together")();
}

} // namespace

TitleScreen::TitleScreen(const GameInfo& game, PlayerProfile player,
                         std::function<std::vector<TitleChoice>()> choices, QWidget* parent)
    : FrontScreen(parent), game_(game), theme_(game.theme), choices_(std::move(choices)),
      player_(std::move(player)), face_(new FaceButton(theme_, 0, {}, this)), footer_(new QWidget(this)) {
    theme_.headline = game.titleArt.focusRing.value_or(theme_.headline);
    setObjectName("title");
    setSpokenName(this, game.title);
    setBackdrop(game.titleArt.scene);
    auto* help = new Pill(theme_, PHRASE("Round", "How to Play"), Symbol::Help);
    auto* book = new Pill(theme_, PHRASE("Records", "Record Book"), Symbol::Book);
    connect(help, &QAbstractButton::clicked, this, &TitleScreen::helpRequested);
    connect(book, &QAbstractButton::clicked, this, &TitleScreen::bookRequested);
    auto* row = makeLayout<QHBoxLayout>(footer_, 4);
    row->addWidget(makeBackButton(theme_, PHRASE("Round", "All Games")));
    row->addWidget(help);
    row->addWidget(book);
    row->addStretch();
    row->addWidget(new FullScreenExit(theme_, this));
    face_->setObjectName("title-player");
    face_->setMaximumWidth(210);
    connect(face_, &QAbstractButton::clicked, this, &TitleScreen::playersRequested);
    const auto showPlayer = [this] {
        face_->setPlayer(player_.face(), shownName(player_.name()));
        face_->setAccessibleDescription(PHRASE("Players", "Who is playing?")());
        arrange();
    };
    whenTranslated(this, showPlayer);
    connect(&player_.shared(), &Profile::changed, this, showPlayer);
}

void TitleScreen::refresh() {
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    const bool hadFocus = isAncestorOf(window()->focusWidget()) || hasFocus();
    setFocusProxy(nullptr);
    if (hadFocus)
        setFocus();
    discard(std::exchange(tiles_, {}));

    QWidget* previous = footer_->findChildren<Pill*>().last();
    std::vector<TitleChoice> choices = choices_();
    std::ranges::stable_sort(choices, {}, &TitleChoice::group);
    for (TitleChoice& choice : choices) {
        tiles_ << new ChoiceTile(theme_, std::move(choice), this);
        tiles_.last()->show();
        setTabOrder(std::exchange(previous, tiles_.last()), tiles_.last());
    }
    // A Continue tile gets the focus. Without one, the focus stays on the same tile as before.
    const auto same = std::ranges::find(tiles_, focused, &QObject::objectName);
    const bool canContinue = tiles_.first()->group() == Group::Continue;
    setFocusProxy(canContinue || same == tiles_.end() ? tiles_.first() : *same);
    rezoom();
    if (hadFocus)
        setFocus();
}

QList<ChoiceTile*> TitleScreen::tilesOf(Group group) const {
    QList<ChoiceTile*> tiles = tiles_;
    tiles.removeIf([group](const ChoiceTile* tile) { return tile->group() != group; });
    return tiles;
}

void TitleScreen::arrange() {
    qsizetype tilesInRow = 1;
    for (const Group group : kGroups)
        tilesInRow = std::clamp(tilesOf(group).size(), tilesInRow, qsizetype{kGroupWidths.size()});
    const double left = kSideMargin + (page().width() - kSmallestPage.width()) / 5;
    const double height = std::min(480.0, page().height() - kNameHeight - kFooterHeight);
    const double top = kNameHeight + (page().height() - kNameHeight - kFooterHeight - height) / 2;
    const double groupsLeft = left + kCampaignWidth + 4;
    placeCampaign({left, top, kCampaignWidth, height});
    placeGroups({groupsLeft, top,
                 std::min(kGroupWidths[tilesInRow - 1] * textScaleOf(*this),
                          page().width() - kSideMargin - groupsLeft),
                 height},
                static_cast<int>(tilesInRow));
    const QSizeF face = QSizeF(face_->sizeHint()) / zoomOf(*this);
    place(*face_,
          {QPointF(page().width() - kSideMargin - face.width(), (kNameHeight - face.height()) / 2), face});
    place(*footer_, {left, page().height() - kFooterHeight + 2, page().width() - left - kSideMargin, 46});
}

// Continue has its place whether it is there or not, so that no tile moves when it appears.
void TitleScreen::placeCampaign(QRectF column) {
    const auto takeBottom = [&column] {
        column.setHeight(column.height() - kLowTileHeight);
        return QRectF(column.bottomLeft(), QSizeF(column.width(), kLowTileHeight));
    };
    const QRectF forContinue = takeBottom();
    for (ChoiceTile* tile : tilesOf(Group::Continue))
        place(*tile, forContinue);
    const QList<ChoiceTile*> books = tilesOf(Group::Campaign);
    for (qsizetype book = books.size() - 1; book >= 0; --book)
        place(*books[book], book > 0 ? takeBottom() : column);
}

void TitleScreen::placeGroups(const QRectF& column, int tilesInRow) {
    const auto rowsOf = [&](Group group) {
        return (static_cast<int>(tilesOf(group).size()) + tilesInRow - 1) / tilesInRow;
    };
    double room = column.height();
    int rows = 0;
    for (const Group group : kGroups) {
        rows += rowsOf(group);
        room -= rowsOf(group) > 0 ? kHeadingHeight : 0;
    }
    const double height = std::min(kTallestTile * textScaleOf(*this), room / std::max(1, rows));
    double top = column.top();
    headings_.clear();
    for (const Group group : kGroups) {
        const QList<ChoiceTile*> tiles = tilesOf(group);
        if (tiles.isEmpty())
            continue;
        headings_.push_back({group, {column.left() + 6, top + 3}});
        top += kHeadingHeight;
        const int columns = std::min(tilesInRow, static_cast<int>(tiles.size()));
        const double width = column.width() / columns;
        for (int index = 0; index < tiles.size(); ++index) {
            const int row = index / columns;
            place(*tiles[index],
                  {column.left() + width * (index % columns), top + height * row, width, height});
        }
        top += height * rowsOf(group);
    }
}

void TitleScreen::paint(QPainter& painter) {
    const QString name = game_.title();
    const double left = footer_->x() / zoomOf(*this) + 10;
    const double room = face_->x() / zoomOf(*this) - left - 16;
    const double size = std::min(58.0, 58 * room / textPath({}, name, 58).boundingRect().width());
    const QPainterPath letters = textPath({0, kNameHeight / 2}, name, size);
    const TitleArt& art = game_.titleArt;
    drawLettering(painter, letters.translated(left - letters.boundingRect().left(), 0), size, art.top,
                  art.bottom, art.outline);
    const double textSize = std::min(16.0, 13 * textScaleOf(*this));
    for (const auto& [group, corner] : headings_) {
        const QRectF tag(corner, QSizeF(textWidth(headingOf(group), textSize) + 22, kHeadingHeight - 3));
        fillRounded(painter, tag, tag.height() / 2, QColor(0x22304A));
        drawFittedText(painter, tag, headingOf(group), textSize, Qt::white);
    }
}

} // namespace petka
