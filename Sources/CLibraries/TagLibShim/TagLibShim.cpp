#include "TagLibShim.h"

#include <attachedpictureframe.h>
#include <chapterframe.h>
#include <fileref.h>
#include <flacfile.h>
#include <id3v2tag.h>
#include <mp4file.h>
#include <mpegfile.h>
#include <tfilestream.h>
#include <tpropertymap.h>
#include <xiphcomment.h>

#include <exception>

using namespace TagLib;

namespace {

struct Visitor {
  void *context;
  taglib_visitor visit;

  void text(const String &key, const String &value) const {
    const std::string utf8 = value.to8Bit(true);
    visit(context, key.to8Bit(true).c_str(), utf8.data(), utf8.size());
  }

  void picture(const ByteVector &data, bool isFront) const {
    visit(context, isFront ? "front cover" : "picture", data.data(), data.size());
  }

  void pictures(const List<FLAC::Picture *> &list) const {
    for (const auto *item : list) picture(item->data(), item->type() == FLAC::Picture::FrontCover);
  }

  void frames(const ID3v2::Tag &tag) const {
    int chapterCount = 0;
    for (const auto *frame : tag.frameList()) {
      if (auto *image = dynamic_cast<const ID3v2::AttachedPictureFrame *>(frame)) {
        picture(image->picture(), image->type() == ID3v2::AttachedPictureFrame::FrontCover);
      } else if (auto *chapter = dynamic_cast<const ID3v2::ChapterFrame *>(frame)) {
        const String key = "CHAPTER" + String::number(chapterCount++);
        text(key, std::to_string(chapter->startTime()) + "e-3");
        for (const auto *title : chapter->embeddedFrameList("TIT2")) {
          text(key + "NAME", title->toString());
        }
      }
    }
  }

  // TagLib has no names for the atoms that only audiobooks use.
  void atoms(const MP4::Tag &tag) const {
    for (const auto &name : tag.item("\251nrt").toStringList()) text("NARRATOR", name);
    for (const auto &name : tag.item("\251pub").toStringList()) text("PUBLISHER", name);
    for (const auto &blurb : tag.item("ldes").toStringList()) text("DESCRIPTION", blurb);
    for (const auto &image : tag.item("covr").toCoverArtList()) picture(image.data(), true);
  }
};

// TagLib seeks the sound a buffer at a time, and would spend a minute on each gigabyte of zeros in
// a download that was never finished. To such a search, this stream ends after 8 MB.
struct BoundedStream : FileStream {
  using FileStream::FileStream;
  long searchAllowance = 8 << 20;

  ByteVector readBlock(size_t length) override {
    if (length == bufferSize() && (searchAllowance -= length) < 0) return {};
    return FileStream::readBlock(length);
  }
};

// Without a name, TagLib tells a file's kind by its content.
struct NamelessStream : BoundedStream {
  using BoundedStream::BoundedStream;
  FileName name() const override { return ""; }
};

int length(const FileRef &reference) {
  const auto *audio = reference.isNull() ? nullptr : reference.audioProperties();
  return audio ? audio->lengthInMilliseconds() : -1;
}

int read(const char *path, const Visitor &visitor) {
  // Left to itself, TagLib opens a file for writing.
  BoundedStream stream(path, true);
  NamelessStream nameless(path, true);
  if (!stream.isOpen() || !nameless.isOpen()) return -1;
  FileRef reference(&stream);
  if (length(reference) <= 0) {
    const FileRef byContent(&nameless);
    if (length(byContent) > 0) reference = byContent;
  }
  if (length(reference) < 0) return -1;
  const auto *mp4 = dynamic_cast<MP4::Properties *>(reference.audioProperties());
  if (mp4 && mp4->isEncrypted()) visitor.text("drm", "yes");
  File *file = reference.file();
  for (const auto &property : file->properties()) {
    for (const auto &value : property.second) visitor.text(property.first, value);
  }
  if (auto *mpeg = dynamic_cast<MPEG::File *>(file)) {
    if (mpeg->hasID3v2Tag()) visitor.frames(*mpeg->ID3v2Tag());
  } else if (auto *flac = dynamic_cast<FLAC::File *>(file)) {
    visitor.pictures(flac->pictureList());
  } else if (auto *tag = dynamic_cast<MP4::Tag *>(file->tag())) {
    visitor.atoms(*tag);
  } else if (auto *comment = dynamic_cast<Ogg::XiphComment *>(file->tag())) {
    visitor.pictures(comment->pictureList());
  }
  return length(reference);
}

}  // namespace

int taglib_read(const char *path, void *context, taglib_visitor visit) {
  try {
    return read(path, Visitor{context, visit});
  } catch (const std::exception &) {
    return -1;
  }
}
