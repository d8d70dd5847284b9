#pragma once

#include "common/text/names.h"

#include <QMap>
#include <QVariant>

namespace petka {

/// A key of the profile. Keys compare case-insensitively, since people also type them by hand.
struct ProfileKey : QString {
    ProfileKey(const QString& key) : QString(key) {}
    ProfileKey(const char* key) : QString(key) {}

    friend bool operator<(const ProfileKey& a, const ProfileKey& b) {
        return a.compare(b, Qt::CaseInsensitive) < 0;
    }
};

/// Every key of an INI file with its value, whether this version knows it or not. A value is a text, a list
/// of texts, or a number or flag that is saved as its text.
using ProfileValues = QMap<ProfileKey, QVariant>;

/// Returns the entries under `group`, with the group's prefix removed from their keys.
ProfileValues valuesIn(const ProfileValues& values, const QString& group);
/// Copies `changes` into `values`, key by key, since QMap::insert(map) is slow with a large profile.
void setAll(ProfileValues& values, const ProfileValues& changes);
void removeGroup(ProfileValues& values, const QString& group);

/// The key, default and range of an integer setting. An invalid stored value reads as `fallback`.
struct NumberSetting {
    using Value = int;
    QString key;
    int fallback = 0;
    int low = 0;
    int high = 0;

    int read(const ProfileValues& values) const;
};

struct FlagSetting {
    using Value = bool;
    QString key;
    bool fallback = false;

    bool read(const ProfileValues& values) const;
};

struct TextSetting {
    using Value = QString;
    QString key;
    QString fallback{};
    int longest = 1000;

    QString read(const ProfileValues& values) const;
};

/// A setting that holds an id, such as a mode or a language. It is read in lower case.
struct WordSetting {
    using Value = QString;
    QString key;

    QString read(const ProfileValues& values) const;
};

/// A setting that holds a player's name. It is cleaned by `asName` when read.
struct NameSetting {
    using Value = QString;
    QString key;

    QString read(const ProfileValues& values) const;
};

/// A setting that holds a set of words, separated by spaces, under one key.
struct WordSetSetting {
    QString key;

    bool contains(const ProfileValues& values, const QString& word) const;
    void add(ProfileValues& values, const QString& word) const;
    /// Adds the words that `other` has under the same key.
    void addAll(ProfileValues& values, const ProfileValues& other) const;
};

} // namespace petka
