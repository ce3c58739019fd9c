// The words that class lists use, in many languages. Case, accents, spaces and signs are ignored.

function keyOf(text: string): string {
  return (
    text
      // The endings of "Apellido(s)" and "Alumno/a".
      .replace(/\(\p{L}{1,2}\)|\/-?(?:as?|in|innen)$/gu, "")
      .normalize("NFKD")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .normalize("NFC")
      .toLowerCase()
      .replaceAll("ı", "i")
  );
}

const anyOf = (words: string): string => `(?:${words.split(",").map(keyOf).join("|")})`;
const exactly = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

/** Under these, a whole name is written as it is said. */
const PUPIL =
  anyOf(`student, pupil, learner, child, player, participant, attendee, alumno, alumna, alumnado, alumne,
  estudiante, aluno, aluna, estudante, leerling, öğrenci, öğrencinin, siswa, murid, peserta didik, học sinh, 学生, 學生,
  生徒, 児童, 학생, طالب, الطالب, الطالبة, التلميذ, תלמיד, התלמיד, छात्र, विद्यार्थी, นักเรียน`);
/** Under these, the surname often comes first. */
const PUPIL_IN_EITHER_ORDER =
  anyOf(`élève, étudiant, Schüler, Schülerin, Schülerinnen, alunno, studente, allievo, elev,
  oppilas, oppilaan, uczeń, ucznia, žák, žáka, tanuló, ученик, ученика, учащийся, учащегося, обучающегося, учень, учня,
  μαθητής, μαθητή`);
/** Alone it is the whole name. Beside one half of a name, it is the other half. */
const NAME =
  anyOf(`name, nom, nombre, nome, naam, namn, navn, nimi, nume, jméno, meno, név, neve, nama, isim, имя, ім'я,
  όνομα, 名前, 名字, 이름, اسم, الاسم, نام, שם, नाम, ชื่อ`);
const WHOLE =
  anyOf(`full name, display name, nom complet, nombre completo, nome completo, volledige naam, Anzeigename,
  vollständiger Name, nama lengkap, họ và tên, họ tên, 姓名, 氏名, 성명, الاسم الكامل, שם מלא, ชื่อ-สกุล`);
const GIVEN =
  anyOf(`first, first name, fname, fore, forename, given, given name, Christian name, prénom, Vorname,
  voornaam, voornamen, förnamn, fornavn, etunimi, primer nombre, primeiro nome, prenume, imię, imiona, křestní jméno,
  keresztnév, utónév, ad, adı, nama depan, tên, 名, الاسم الأول, שם פרטי`);
const FAMILY =
  anyOf(`last, last name, lname, sur, surname, family, family name, second name, long name, nom de famille,
  Nachname, Familienname, Langname, achternaam, efternamn, etternavn, efternavn, sukunimi, apellido, apellidos,
  primer apellido, apellido 1, apellido paterno, cognom, primer cognom, cognome, sobrenome, apelido, último nome,
  nazwisko, příjmení, priezvisko, vezetéknév, családnév, soyad, soyadı, nama belakang, họ, họ đệm, họ và tên đệm,
  фамилия, прізвище, επώνυμο, 姓, 姓氏, 성, اسم العائلة, الاسم الأخير, اللقب, نام خانوادگی, שם משפחה, उपनाम, นามสกุล`);
const MIDDLE = anyOf("m, mi, middle, middle name, отчество, по батькові");
const AND = anyOf("and, et, y, e, i, a, und, en, och, og, ve, și, и, та");
const OF = anyOf("of, de, del, de l', de la, du, do, da, des, dell', dello, van, का");
const PREFERRED = anyOf("preferred, chosen, d'usage, usuel");

const ANY_PUPIL = `(?:${PUPIL}|${PUPIL_IN_EITHER_ORDER})s?`;
const heading = (words: string): RegExp =>
  exactly(`(?:${ANY_PUPIL}${OF}?)?(?:legal|${PREFERRED})?(?:${words})s?${PREFERRED}?(?:${OF}?${ANY_PUPIL})?`);

/** The first that matches is what a column holds. */
const HEADINGS = {
  calledBy: heading(
    `${PREFERRED}name|${anyOf("known as, goes by, Rufname, roepnaam, tilltalsnamn, kutsumanimi")}`,
  ),
  given: heading(GIVEN),
  family: heading(FAMILY),
  particle: heading(anyOf("tussenvoegsel, voorvoegsel, Namenszusatz")),
  secondFamily: heading(anyOf("segundo apellido, apellido 2, apellido materno, segon cognom")),
  whole: heading(`${WHOLE}|(?:name)?(?:${GIVEN}${AND}?(?:${FAMILY}|${NAME})|${NAME}${AND}?${FAMILY})`),
  surnameFirst: heading(
    `${anyOf("sortable name, nominativo, ФИО, ФИ, ПІБ, ονοματεπώνυμο")}|` +
      `(?:name)?(?:${FAMILY}${AND}?(?:${GIVEN}|${NAME})|${NAME}${AND}?${GIVEN})${MIDDLE}?`,
  ),
  name: heading(`${NAME}|${PUPIL}`),
  eitherOrder: heading(PUPIL_IN_EITHER_ORDER),
  id: heading(
    anyOf(`id, user id, sourced id, SIS id, number, UPN, adno, admission number, username, email, email address, mail,
      courriel, correo, matrícula, stamnummer, nummer, 学号, 学籍番号, 학번`),
  ),
  role: heading(anyOf("role, user type, Rolle, rol, ruolo, papel, função, rola, роль, 角色, 役割, 역할")),
  group: heading(
    anyOf(`class, class name, section, period, group, course, form, reg, homeroom, status, enrolment status,
      enrollment status, active, enabled user, classe, groupe, statut, Klasse, Klasse name, Kurs, klas, groep, klass, clase,
      grupo, unidad, estado, turma, klasa, oddział, třída, şube, kelas, lớp, класс, клас, 班级, 班級, 組, クラス, 반, الصف, الشعبة`),
  ),
} as const;

export type Heading = keyof typeof HEADINGS;

const KINDS = Object.keys(HEADINGS) as Heading[];
const LONGEST_HEADING = 60;

export function headingOf(cell: string): Heading | undefined {
  const key = cell.length > LONGEST_HEADING ? "" : keyOf(cell);
  return key ? KINDS.find((kind) => HEADINGS[kind].test(key)) : undefined;
}

export function headsNames(heading: Heading | undefined): boolean {
  return heading !== undefined && !["id", "role", "group"].includes(heading);
}

function matching(pattern: string): (text: string) => boolean {
  const expression = exactly(pattern);
  return (text) => expression.test(keyOf(text));
}

export const isPreferred = matching(`.*${PREFERRED}.*`);
/** Headings that somebody may be called. */
export const isAlsoASurname = matching(`${anyOf("first, last, given, child, player")}s?`);
export const isAlsoAName = matching(`${anyOf("fore, sur, ad, adı, họ, tên, neve, fi, 名, 성")}s?`);
/** Vietnamese names are said surname first, like those in East Asian scripts. */
export const isVietnameseSurname = matching(anyOf("họ, họ đệm, họ và tên đệm"));

export const isStaff = matching(
  anyOf(`teacher, non-editing teacher, co-teacher, instructor, TA, aide, staff, administrator, organizer, organiser, owner,
    parent, guardian, enseignant, professeur, organisateur, Lehrer, Lehrerin, Lehrkraft, Organisator, docent, docente,
    profesor, profesora, professor, organizador, nauczyciel, öğretmen, учитель, 教师, 教師, 교사, معلم`),
);

/** What a gradebook puts among its pupils. */
export const isLabel = matching(
  `${anyOf(`date, points, points possible, max points, total, grand total, count, average, class average, overall average,
    mean, median, test student, moyenne, moyenne de la classe, effectif, Summe, Gesamt, Anzahl, Durchschnitt, Datum, Punkte,
    totaal, gemiddelde, totale, promedio, fecha, puntos, pontos, razem, średnia, toplam, итого, всего, 合计, 合計, 平均, 합계,
    평균, المجموع`)}\\d*(?:students|pupils)?`,
);
