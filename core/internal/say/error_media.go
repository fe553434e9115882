package say

// Errors about recordings and pictures.
var (
	MediaBesideTables = refusal("media-beside-tables",
		"the folder's data is its tables, which do not name its recordings or pictures",
		"")
	NoFileNames = refusal("no-file-names",
		"no column holds the names of the recordings or pictures, such as {text quoted}",
		"add a column of file names; if it has one that names few of the files, make that the ID")
	AmbiguousFileName = refusal("ambiguous-file-name",
		"{text quoted} fits more than one file",
		"write each name with its folder and extension")
	FileNamedTwice = refusal("file-named-twice",
		"rows {number} and {number} both name {text}",
		"keep one row for each file")
	OddMedia = refusal("odd-media",
		"the file is a {text} among {text}s",
		"open {text}s on their own")
	MediaTooLarge = refusal("media-too-large",
		"the file is larger than the limit of {number} GiB",
		"save a shorter or smaller copy")
	MediaDamaged = refusal("media-damaged",
		"the file is damaged",
		"save it again from the original")
	MediaEmpty = refusal("media-empty",
		"the file is empty",
		"copy it again from the original")
	NoMediaReadable = refusal("no-media-readable",
		"{text}, and none of the {number} files can be read",
		"{text}")
	ForeignSound = refusal("foreign-sound",
		"the file is {text}, which FMSC cannot decode",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	NoSound = refusal("no-sound",
		"the file holds no WAV or MP3 sound that FMSC can decode",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	MpegLayerTwo = refusal("mpeg-layer-two",
		"the file is MPEG Layer II sound, which FMSC cannot decode",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	MpegLowRate = refusal("mpeg-low-rate",
		"the file is MPEG-2.5, an MP3 below 16 kHz, which FMSC cannot decode",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	Mp3Damaged = refusal("mp3-damaged",
		"the MP3 sound is damaged or of a rare kind",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	Mp3ChangesRate = refusal("mp3-changes-rate",
		"the MP3 file changes its sample rate midway",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	WavWithoutFormat = refusal("wav-without-format",
		"the WAV file does not state its format before its sound",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	WavHeaderDamaged = refusal("wav-header-damaged",
		"the WAV file's header is damaged",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	WavChannels = refusal("wav-channels",
		"the WAV file states {number} channels, outside the limits of 1 to {number}",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	WavRate = refusal("wav-rate",
		"the sample rate of {number} Hz is outside the limits of {number} to {number}",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	WavCompressed = refusal("wav-compressed",
		"the WAV file is compressed or of a rare kind (format 0x{text}, {number} bits)",
		"save it as 16-bit WAV, or as MP3 at 16 kHz or more")
	TagCut = refusal("tag-cut",
		"the file ends inside its tag",
		"copy it again from the original")
	WavCut = refusal("wav-cut",
		"the WAV file ends before its sound begins",
		"copy it again from the original")
	Silence = refusal("silence",
		"the recording is silent",
		"check that it plays")
	NoPicture = refusal("no-picture",
		"the file is not a PNG, JPEG, GIF or WebP picture",
		"save it as PNG or JPEG")
	ForeignPicture = refusal("foreign-picture",
		"the picture is in the {text} format, which FMSC cannot read",
		"save it as PNG or JPEG")
	PictureDamaged = refusal("picture-damaged",
		"the {text} picture is damaged, cut short or of a rare kind ({text})",
		"save it as PNG or JPEG")
	PictureTooLarge = refusal("picture-too-large",
		"the picture's {number} × {number} pixels are more than the limit of {number} million",
		"save a smaller copy")
)
