#include "common/widgets/card.h"

#include "common/widgets/symbol_icon.h"
#include "common/widgets/zoom.h"

#include <QKeyEvent>

namespace petka {

QLayout* makeFigures(const std::vector<Figure>& figures) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    // Empty rows centre the figures, since an aligned layout would clip a caption that wraps.
    grid->setRowStretch(0, 1);
    grid->setRowStretch(3, 1);
    int column = 0;
    for (const Figure& figure : figures) {
        grid->addWidget(makeParagraph(figure.value, "figure"), 1, column);
        grid->addWidget(makeParagraph(figure.caption, "note"), 2, column);
        grid->setColumnStretch(column++, 1);
    }
    return grid;
}

Card::Card(QString name, Text title, int width)
    : name_(std::move(name)), width_(width), content_(makeLayout<QVBoxLayout>(nullptr, 10)),
      buttonRow_(new QWidget), buttonGrid_(makeLayout<QGridLayout>(buttonRow_, 10)),
      escape_([this] { emit closeRequested(); }) {
    setObjectName("card");
    auto* layout = makeLayout<QVBoxLayout>(this, 16, {24, 18, 24, 22});
    layout->addLayout(content_);
    layout->addWidget(buttonRow_);
    setSpokenName(this, title);
    title_ = addText(std::move(title), "title");

    guard_.setSingleShot(true);
    connect(&guard_, &QTimer::timeout, this, [this] {
        buttonRow_->setEnabled(true);
        setAttribute(Qt::WA_TransparentForMouseEvents, false);
        // Another window may be the active one, and the main button may have been disabled meanwhile.
        if (window()->focusWidget() == this)
            takeFocus();
        for (QPushButton* button : std::as_const(buttons_))
            if (window()->focusWidget() == this)
                button->setFocus();
    });
}

QLabel* Card::addText(Text text, const char* role) {
    QLabel* label = makeParagraph(std::move(text), role);
    addWidget(label);
    return label;
}

void Card::addPicture(Picture picture, int height) {
    auto* view = new PictureView(std::move(picture), height);
    view->setFixedWidth(qRound(height * kPictureSize.width() / kPictureSize.height()));
    addWidget(view, Qt::AlignHCenter);
}

QPushButton* Card::addButton(Text text, std::function<void()> action) {
    return addStayingButton(std::move(text), [this, action = std::move(action)] {
        emit closeRequested();
        if (action)
            action();
    });
}

QPushButton* Card::addStayingButton(Text text, std::function<void()> action) {
    auto* button = captioned(new QPushButton, std::move(text));
    button->setCursor(Qt::PointingHandCursor);
    if (!mainButton_) {
        mainButton_ = button;
        button->setProperty("role", "main");
    }
    connect(button, &QPushButton::clicked, this, std::move(action));
    buttonGrid_->addWidget(button, 0, static_cast<int>(buttons_.size()));
    buttons_ << button;
    button->installEventFilter(this);
    columns_ = 0;
    return button;
}

QPushButton* Card::addButton(Symbol symbol, Text text, std::function<void()> action) {
    QPushButton* button = addButton(std::move(text), std::move(action));
    setSymbol(*button, symbol);
    return button;
}

QPushButton* Card::addStayingButton(Symbol symbol, Text text, std::function<void()> action) {
    QPushButton* button = addStayingButton(std::move(text), std::move(action));
    setSymbol(*button, symbol);
    return button;
}

void Card::arrangeButtons(int width) {
    const int count = static_cast<int>(buttons_.size());
    const auto widthWith = [&](int columns) {
        QList<int> widths(columns);
        for (int index = 0; index < count; ++index)
            widths[index % columns] = std::max(widths[index % columns], buttons_[index]->sizeHint().width());
        return std::accumulate(widths.begin(), widths.end(),
                               (columns - 1) * buttonGrid_->horizontalSpacing());
    };
    int columns = std::min(count, mostColumns_);
    for (int rows = 2; columns > 1 && widthWith(columns) > width; ++rows)
        columns = std::min(columns, (count + rows - 1) / rows);
    if (std::exchange(columns_, columns) == columns)
        return;
    for (int index = 0; index < count; ++index) {
        const int column = index % columns;
        buttonGrid_->removeWidget(buttons_[index]);
        buttonGrid_->addWidget(buttons_[index], index / columns, column, 1,
                               index == count - 1 ? columns - column : 1);
    }
    buttonRow_->updateGeometry();
}

// A card widens with its text, as far as the page allows.
bool Card::fitInto(QSize page) {
    ensurePolished();
    const int across = std::min(qRound(width_ * zoomOf(*this) * textScaleOf(*this)),
                                page.width() - qRound(12 * zoomOf(*this)));
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    arrangeButtons(across - margins.left() - margins.right());
    const int down = hasHeightForWidth() ? heightForWidth(across) : sizeHint().height();
    resize(across, std::min(down, page.height()));
    return down <= page.height() && layout()->totalMinimumSize().width() <= across;
}

void Card::guard() {
    buttonRow_->setEnabled(false);
    // A click must press nothing in the card, and has to reach the card stack to extend the guard.
    setAttribute(Qt::WA_TransparentForMouseEvents);
    guard_.start(kGuardMs);
}

void Card::extendGuard() {
    if (guard_.isActive())
        guard_.start();
}

QRect Card::buttonArea() const {
    QRect area = geometry().marginsRemoved(layout()->contentsMargins() + contentsMargins());
    area.setTop(area.bottom() - buttonRow_->sizeHint().height());
    return area;
}

void Card::takeFocus() {
    QWidget* wanted = focusProxy() ? focusProxy() : mainButton_;
    if (focusWidget() && focusWidget() != this)
        wanted = focusWidget();
    (wanted && wanted->isEnabled() ? wanted : this)->setFocus();
}

// A QPushButton takes every arrow for Tab or Shift+Tab, which is right for one row or one column only.
bool Card::eventFilter(QObject* /*button*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && columns_ > 1 && columns_ < buttons_.size() &&
           moveFocusByArrow(*this, *static_cast<QKeyEvent*>(event));
}

void Card::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!enter && key != Qt::Key_Escape && key != Qt::Key_Space) {
        event->setAccepted(!guard_.isActive() && moveFocusByArrow(*this, *event));
    } else if (guard_.isActive() || event->isAutoRepeat()) {
        if (key == Qt::Key_Space)
            extendGuard();
    } else if (key == Qt::Key_Escape) {
        escape_();
    } else if (enter) {
        auto* focused = qobject_cast<QPushButton*>(focusWidget());
        if (QPushButton* button = focused && !focused->isCheckable() ? focused : mainButton_)
            button->click();
    }
}

} // namespace petka
