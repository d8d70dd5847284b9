#include "app/shell/letter_board.h"

#include "common/widgets/widgets.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

constexpr int kBoardColumns = 12;
constexpr int kLetterKeys = 3 * kBoardColumns;

/// Returns the alphabets, with that of the current language first.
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

// As a child of the field, the board inherits the card's colours, and is deleted with the card.
LetterBoard::LetterBoard(QLineEdit& entry)
    : QFrame(&entry, Qt::Popup), entry_(entry), alphabets_(alphabetsToOffer()) {
    setObjectName("card");
    setAttribute(Qt::WA_DeleteOnClose);
    setStyleSheet("QPushButton { padding: 5px 0; min-width: 38px; }");
    auto* grid = makeLayout<QGridLayout>(this, 4, {12, 10, 12, 12});
    QLabel* typed = makeNameLabel("heading");
    typed->setText(entry.text());
    connect(&entry, &QLineEdit::textChanged, typed, &QLabel::setText);
    grid->addWidget(typed, 0, 0, 1, kBoardColumns);
    for (int index = 0; index < kLetterKeys; ++index) {
        letters_ << addKey({}, [this, index] { type(alphabets_.front().mid(index, 1)); });
        grid->addWidget(letters_.last(), 1 + index / kBoardColumns, index % kBoardColumns);
    }
    const QString characters = "1234567890. ";
    for (int index = 0; index < characters.size(); ++index)
        grid->addWidget(addKey(characters[index] == ' ' ? "␣" : characters.sliced(index, 1),
                               [this, character = characters[index]] { type(character); }),
                        4, index);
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
    for (int index = 0; index < kLetterKeys; ++index) {
        letters_[index]->setText(alphabets_.front().mid(index, 1));
        letters_[index]->setEnabled(index < alphabets_.front().size());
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
