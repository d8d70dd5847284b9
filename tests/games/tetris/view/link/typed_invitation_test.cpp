#include "games/tetris/model/link/code.h"
#include "games/tetris/view/link/typed_invitation.h"
#include "tests/support/suite.h"

namespace petka::test {

/// What people type or paste into the Join card.
class TypedInvitationTest : public QObject {
    Q_OBJECT

    static QString code() { return QString::fromStdString(tetris::codeOf({0xC0A8'0105, 24'680, 123'456})); }

    /// "ADDRESS PORT PIN", or "refused".
    static QString read(const tetris::TypedInvitation& typed) {
        NetworkGame meeting{.port = 24'680};
        if (typed.readInto(meeting))
            return "refused";
        return QString("%1 %2 %3").arg(meeting.address).arg(meeting.port).arg(meeting.pin.value_or(-1));
    }

private slots:
    static void whatAChatAddsIsIgnoredInEveryField() {
        for (const QString form : {"%1", "%1\n", "%1\r\n", "\t%1 ", "%1.", "%1!", "%1\u200B", "\uFEFF%1",
                                   "\u2068%1\u2069", "«%1»", "`%1`", "*%1*", "(%1)", "Ана: еве го %1 🙂"}) {
            QCOMPARE(read({form.arg(code()), {}, {}}), "192.168.1.5 24680 123456");
            QCOMPARE(read({"\u200B", form.arg("10.0.0.7:99"), form.arg("4242")}), "10.0.0.7 99 4242");
            QCOMPARE(read({{}, form.arg("ana-laptop"), "1"}), "ana-laptop 24680 1");
        }
    }

    static void aCodeMayBeSpacedOrBrokenInAnyWay() {
        for (const QString separator : {"", " ", "\n", "\u2212", "\u00AD", " - ", ".", "_"})
            QCOMPARE(read({"[12:05] Ana: " + code().replace('-', separator) + " ok?", {}, {}}),
                     "192.168.1.5 24680 123456");
    }

    static void anAddressAndAPinHaveSeveralForms() {
        QCOMPARE(read({{}, "http://192.168.1.5:99/", "PIN: 123\u00A0456"}), "192.168.1.5 99 123456");
        QCOMPARE(read({{}, "192,168,1,5 : 99", "１２"}), "192.168.1.5 99 12");
        QCOMPARE(read({{}, "Address: 10.0.0.7:99, 10.0.0.8:99", "1"}), "10.0.0.7 99 1");
        QCOMPARE(read({{}, "[fd00::7]:99.", "1"}), "fd00::7 99 1");
    }

    static void aMistakeIsStillRefused() {
        for (qsizetype index = 0; index < code().size(); ++index) {
            const QString wrong = code().replace(index, 1, code().at(index) == '7' ? '8' : '7');
            QCOMPARE(read({"Code: " + wrong + '.', {}, {}}), "refused");
        }
        for (const QString pin : {"", "12a34", "12345O", "12.34", "1234567890"})
            QCOMPARE(read({{}, "10.0.0.7", pin}), "refused");
        for (const QString address : {"...", "10.0.0.7:99x", "10.0.0.7:99999", "10.0.0.7;99"})
            QCOMPARE(read({{}, address, "1"}), "refused");
    }
};

const bool kTypedInvitationAdded = addSuite<TypedInvitationTest>("typed_invitation");

} // namespace petka::test

#include "typed_invitation_test.moc"
