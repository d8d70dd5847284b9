#include "app/shell/letter_board.h"

#include "common/widgets/widgets.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

constexpr int kBoardColumns = 12;
constexpr int kLetterKeys = 3 * kBoardColumns;

/// The current language's comes first.
QStringList alphabetsToOffer() {
    QStringList all{"ABCDEFGHIJKLMNOPQRSTUVWXYZ-:'", "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ-",
                    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-"};
    if (const qsizetype own =
            QList{QLocale::English, QLocale::Macedonian, QLocale::Russian}.indexOf(QLocale().language());
        own > 0)
        all.move(own, 0);
    return all;
}

} // namespace

// As a child of the field, it has the colours of the field's card, and goes when that does.
LetterBoard::LetterBoard(QLineEdit& entry)
    : QFrame(&entry, Qt::Popup), entry_(entry), alphabets_(alphabetsToOffer()) {
    setObjectName("card");
    setAttribute(Qt::WA_DeleteOnClose);
    setStyleSheet("QPushButton { padding: 5px 0; min-width: 38px; }");
    auto* grid = new QGridLayout(this);
    grid->setSpacing(4);
    grid->setContentsMargins(12, 10, 12, 12);
    QLabel* typed = makeNameLabel("heading");
    typed->setText(entry.text());
    connect(&entry, &QLineEdit::textChanged, typed, &QLabel::setText);
    grid->addWidget(typed, 0, 0, 1, kBoardColumns);
    for (int place = 0; place < kLetterKeys; ++place) {
        letters_ << addKey({}, [this, place] { type(alphabets_.front().mid(place, 1)); });
        grid->addWidget(letters_.last(), 1 + place / kBoardColumns, place % kBoardColumns);
    }
    const QString signs = "1234567890. ";
    for (int place = 0; place < signs.size(); ++place)
        grid->addWidget(addKey(signs[place] == ' ' ? "␣" : signs.sliced(place, 1),
                               [this, sign = signs[place]] { type(sign); }),
                        4, place);
    otherAlphabet_ = addKey({}, [this] {
        alphabets_.move(0, alphabets_.size() - 1);
        showLetters();
    });
    grid->addWidget(otherAlphabet_, 5, 0, 1, 4);
    grid->addWidget(addKey(PHRASE("Letters", "Erase (X)")(), [this] { entry_.backspace(); }), 5, 4, 1, 4);
    grid->addWidget(addKey(PHRASE("Letters", "Done (B)")(), [this] { close(); }), 5, 8, 1, 4);
    showLetters();
    applyZoom(*this, zoomOf(entry));
    adjustSize();
    const QRect window = entry.window()->geometry();
    move(window.center().x() - width() / 2, window.bottom() - height());
    // A suggested name is selected, so that typing replaces it. Losing the focus would undo that.
    const bool suggested = entry.hasSelectedText();
    show();
    letters_.first()->setFocus();
    if (suggested)
        entry.selectAll();
}

QPushButton* LetterBoard::addKey(const QString& caption, const std::function<void()>& action) {
    auto* key = new QPushButton(caption, this);
    key->installEventFilter(this);
    connect(key, &QPushButton::clicked, this, action);
    return key;
}

void LetterBoard::showLetters() {
    for (int place = 0; place < kLetterKeys; ++place) {
        letters_[place]->setText(alphabets_.front().mid(place, 1));
        letters_[place]->setEnabled(place < alphabets_.front().size());
    }
    otherAlphabet_->setText(alphabets_[1].first(7) + "…");
}

// There is no Shift: each word begins with a capital.
void LetterBoard::type(const QString& letter) {
    const QString before =
        entry_.hasSelectedText() ? QString() : entry_.text().first(entry_.cursorPosition());
    entry_.insert(before.isEmpty() || !before.back().isLetter() ? letter : letter.toLower());
}

void LetterBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Backspace)
        entry_.backspace();
    else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return)
        close();
}

// A button would take Down to mean the next button, and not the one below.
bool LetterBoard::eventFilter(QObject* /*key*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && moveFocusByArrow(*this, *static_cast<QKeyEvent*>(event));
}

} // namespace petka
