--
-- PostgreSQL database dump
--

\restrict IAhIGXXQNfKKUdwSc2bst5shthETjI3zCcUY71mSKdZLNe256IUj3MwXH4xzw6r

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: best_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.best_counts (
    period text NOT NULL,
    total integer NOT NULL,
    players integer NOT NULL
);


--
-- Name: bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bests (
    period text NOT NULL,
    player text NOT NULL,
    score text NOT NULL,
    total integer NOT NULL,
    finished_at bigint NOT NULL
);


--
-- Name: health; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.health (
    checked_at bigint NOT NULL
);


--
-- Name: kysely_migration; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);


--
-- Name: kysely_migration_lock; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id text NOT NULL,
    nickname text NOT NULL
);


--
-- Name: room_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.room_log (
    room text NOT NULL,
    seq integer NOT NULL,
    entries text NOT NULL
);


--
-- Name: rooms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rooms (
    code text NOT NULL,
    ranked integer NOT NULL,
    host_hash text NOT NULL,
    active_at bigint NOT NULL
);


--
-- Name: scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scores (
    id text NOT NULL,
    player text NOT NULL,
    total integer NOT NULL,
    finished_at bigint NOT NULL,
    record text NOT NULL
);


--
-- Name: socket_io_attachments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.socket_io_attachments (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now(),
    payload bytea
);


--
-- Name: socket_io_attachments_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.socket_io_attachments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: socket_io_attachments_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.socket_io_attachments_id_seq OWNED BY public.socket_io_attachments.id;


--
-- Name: wrong_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wrong_codes (
    key character varying(255) NOT NULL,
    points integer NOT NULL,
    expire bigint
);


--
-- Name: socket_io_attachments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.socket_io_attachments ALTER COLUMN id SET DEFAULT nextval('public.socket_io_attachments_id_seq'::regclass);


--
-- Data for Name: best_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.best_counts (period, total, players) FROM stdin;
day/20812	35	1
week/20808	35	1
all	35	1
day/20812	43	1
week/20808	43	1
all	43	1
\.


--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bests (period, player, score, total, finished_at) FROM stdin;
day/20812	783879c438f2c6ff3301cb564c8c03a1382ba6d72c2bcb67d392eacf161daa27	9f3f6d575dd8bbdd	35	1798212968547
week/20808	783879c438f2c6ff3301cb564c8c03a1382ba6d72c2bcb67d392eacf161daa27	9f3f6d575dd8bbdd	35	1798212968547
all	783879c438f2c6ff3301cb564c8c03a1382ba6d72c2bcb67d392eacf161daa27	9f3f6d575dd8bbdd	35	1798212968547
day/20812	fbbe550b32afc529c5418a469600b969d7e1ab0c6b1a82d019c5da5adff15c94	c2950e73e37b6df6	43	1798212968575
week/20808	fbbe550b32afc529c5418a469600b969d7e1ab0c6b1a82d019c5da5adff15c94	c2950e73e37b6df6	43	1798212968575
all	fbbe550b32afc529c5418a469600b969d7e1ab0c6b1a82d019c5da5adff15c94	c2950e73e37b6df6	43	1798212968575
\.


--
-- Data for Name: health; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.health (checked_at) FROM stdin;
0
\.


--
-- Data for Name: kysely_migration; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kysely_migration (name, "timestamp") FROM stdin;
001-rooms-and-scores	2026-12-25T15:36:07.197Z
002-health	2026-12-25T15:36:07.199Z
003-cluster	2026-12-25T15:36:07.215Z
\.


--
-- Data for Name: kysely_migration_lock; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kysely_migration_lock (id, is_locked) FROM stdin;
migration_lock	0
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (id, nickname) FROM stdin;
783879c438f2c6ff3301cb564c8c03a1382ba6d72c2bcb67d392eacf161daa27	Plucky Otter
fbbe550b32afc529c5418a469600b969d7e1ab0c6b1a82d019c5da5adff15c94	Calm Owl
\.


--
-- Data for Name: room_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.room_log (room, seq, entries) FROM stdin;
X3PFXY	0	[{"game":"skunk","rules":{"decisions":"sealed"},"settings":{},"hostHash":"d9f570a7d68f9901d45c2bc93222906c6f91eb1243238198ef12eeefd14ffd32","type":"open","format":1,"at":1798212967273,"code":"X3PFXY","secret":"7a90d7de6501c04a6ae08cd8055a432b0d7ee89af268d4ab6cd31ec5cb496dec"}]
X3PFXY	1	[{"at":1798212967315,"type":"join","tokenHash":"9b2269f59679076b296d1504f0469b1364acd6fd583d237de038f5804a2ee0de","name":"Ana","nickname":"Starry Octopus","value":"d2d99099e8af2d56"}]
X3PFXY	2	[{"at":1798212967337,"type":"join","tokenHash":"4805a399235f949f8f730c2118134d5d881a82fd2ee9a7e26eaec238e4ca491e","name":"Ben","nickname":"Swift Ocelot","value":"c29f378201fe5afd"}]
X3PFXY	3	[{"at":1798212967377,"type":"join","tokenHash":"d8256c434fee192f18b4618187d047522f097d1d05577808bfbce73d17bfb70c","name":"Zoë","nickname":"Rapid Turtle","value":"325addb20615f296"}]
X3PFXY	4	[{"at":1798212967391,"type":"command","by":0,"id":"0663226a710","command":{"type":"submit-strategy","strategy":"sit-at:20"}}]
X3PFXY	5	[{"at":1798212967401,"type":"command","by":"host","id":"dff88208690","command":{"type":"start","game":0,"value":"2900efdaffefee0fb991b401cfbefbff","nextSecret":"46dca7fa2e94df93d4281e7de06989454a51ebe29bb699363ebb4bb3cd31d431"}}]
X3PFXY	6	[{"at":1798212967416,"type":"command","by":"host","id":"dff88208691","command":{"type":"roll","game":1,"step":0,"value":"b7c98426dff362f125e5f5c9a565eafe"}}]
X3PFXY	7	[{"at":1798212967450,"type":"command","by":"host","id":"dff88208692","command":{"type":"roll","game":1,"step":1,"value":"8efd24523d2ca6c04294a85899ec321e"}}]
X3PFXY	8	[{"at":1798212967468,"type":"command","by":0,"id":"0663226a711","command":{"type":"choose","game":1,"step":2,"action":"stand","value":"d8fd4e6a5360d379"}}]
X3PFXY	9	[{"at":1798212967479,"type":"command","by":1,"id":"606fc6ddc20","command":{"type":"choose","game":1,"step":2,"action":"stand","value":"432b32d6eb7439a3"}}]
X3PFXY	10	[{"at":1798212967496,"type":"command","by":2,"id":"e5942599ac0","command":{"type":"choose","game":1,"step":2,"action":"stand","value":"4c9f3ab626558a57"}}]
X3PFXY	11	[{"at":1798212967506,"type":"command","by":"host","id":"dff88208693","command":{"type":"roll","game":1,"step":2,"value":"54136520e5880140ec8e44a220035eb2"}}]
X3PFXY	12	[{"at":1798212967538,"type":"command","by":0,"id":"0663226a712","command":{"type":"choose","game":1,"step":3,"action":"sit","value":"85cb59b3ea4044e4"}}]
X3PFXY	13	[{"at":1798212967550,"type":"command","by":1,"id":"606fc6ddc21","command":{"type":"choose","game":1,"step":3,"action":"sit","value":"a8a2ba1096575bb9"}}]
X3PFXY	14	[{"at":1798212967561,"type":"command","by":2,"id":"e5942599ac1","command":{"type":"choose","game":1,"step":3,"action":"stand","value":"b0bbcfd2e9bd11df"}}]
X3PFXY	15	[{"at":1798212967570,"type":"command","by":"host","id":"dff88208694","command":{"type":"roll","game":1,"step":3,"value":"f4493380b7293a2323b8a14452b2cd4d"}}]
X3PFXY	16	[{"at":1798212967591,"type":"command","by":"host","id":"dff88208695","command":{"type":"roll","game":1,"step":4,"value":"36a3843c277ed97c6c4ba934425bc3f3"}}]
X3PFXY	17	[{"at":1798212967598,"type":"command","by":"host","id":"dff88208696","command":{"type":"roll","game":1,"step":5,"value":"2244598878f2f547bb1f309068ebb88f"}}]
X3PFXY	18	[{"at":1798212967613,"type":"command","by":0,"id":"0663226a713","command":{"type":"choose","game":1,"step":6,"action":"stand","value":"b18e234a4445d902"}}]
X3PFXY	19	[{"at":1798212967633,"type":"command","by":1,"id":"606fc6ddc22","command":{"type":"choose","game":1,"step":6,"action":"stand","value":"8cf676a76e9dd6be"}}]
X3PFXY	20	[{"at":1798212967642,"type":"command","by":2,"id":"e5942599ac2","command":{"type":"choose","game":1,"step":6,"action":"stand","value":"d76d2f9ff98c1bf8"}}]
X3PFXY	21	[{"at":1798212967652,"type":"command","by":"host","id":"dff88208697","command":{"type":"roll","game":1,"step":6,"value":"243765c69a61974bdb42b03a9de2202a"}}]
X3PFXY	22	[{"at":1798212967668,"type":"command","by":0,"id":"0663226a714","command":{"type":"choose","game":1,"step":7,"action":"sit","value":"34b03ccf428166d9"}}]
X3PFXY	23	[{"at":1798212967678,"type":"command","by":1,"id":"606fc6ddc23","command":{"type":"choose","game":1,"step":7,"action":"stand","value":"76b8a31dfa8f1748"}}]
X3PFXY	24	[{"at":1798212967699,"type":"command","by":2,"id":"e5942599ac3","command":{"type":"choose","game":1,"step":7,"action":"stand","value":"2900a031331612e4"}}]
X3PFXY	25	[{"at":1798212967711,"type":"command","by":"host","id":"dff88208698","command":{"type":"roll","game":1,"step":7,"value":"7c7389e0b3945ff4667339430834abb6"}}]
X3PFXY	26	[{"at":1798212967721,"type":"command","by":1,"id":"606fc6ddc24","command":{"type":"choose","game":1,"step":8,"action":"sit","value":"e517630a4bc916b4"}}]
X3PFXY	27	[{"at":1798212967731,"type":"command","by":2,"id":"e5942599ac4","command":{"type":"choose","game":1,"step":8,"action":"sit","value":"8086d2085a29a93b"}}]
X3PFXY	28	[{"at":1798212967738,"type":"command","by":"host","id":"dff88208699","command":{"type":"roll","game":1,"step":8,"value":"873287e7030e11f2e55753e267f2bc17"}}]
X3PFXY	29	[{"at":1798212967747,"type":"command","by":0,"id":"0663226a715","command":{"type":"choose","game":1,"step":9,"action":"sit","value":"1f6d8ac71814f109"}}]
4PHK7C	0	[{"game":"skunk","rules":{"decisions":"sealed","word":"DICE"},"settings":{},"hostHash":"e817f2d9e767af1d353c93f062eac99f0f68cbb205a4806a47b8ac3fda01f934","type":"open","format":1,"at":1798212967757,"code":"4PHK7C","secret":"4ea9d526d7451d4482a0773cdf75528b4617836a82b3294e157511b093b68151"}]
4PHK7C	1	[{"at":1798212967778,"type":"join","tokenHash":"5b25685354c9fa65eb542cfb975df48bc57a5a8053f42295b25b56e5a2f0fa5b","name":"Cy","nickname":"Brave Turtle","value":"2e9caaea835ae950"}]
4PHK7C	2	[{"at":1798212967817,"type":"join","tokenHash":"c104b41f98a5ea55b66c1378db2740b4ffd365fd662291b77d03fdc1aa8aae09","name":"Dee","nickname":"Wise Gazelle","value":"96e1d8bec1d4a256"}]
4PHK7C	3	[{"at":1798212967824,"type":"command","by":"host","id":"49f9af286f0","command":{"type":"start","game":0,"value":"c576518688901073745c628debdc9454","nextSecret":"85b46de7a5d660e416b8a4813e6ad655f995b99b0ca171ab91aa5cd00f55ba3c"}}]
4PHK7C	4	[{"at":1798212967837,"type":"command","by":"host","id":"49f9af286f1","command":{"type":"roll","game":1,"step":0,"value":"c688c30a33fe95956fd077614ed354e1"}}]
4PHK7C	5	[{"at":1798212967852,"type":"command","by":0,"id":"0f7068140e0","command":{"type":"choose","game":1,"step":1,"action":"sit","value":"2ce1c3915718eaa0"}}]
4PHK7C	6	[{"at":1798212967865,"type":"command","by":1,"id":"46739014870","command":{"type":"choose","game":1,"step":1,"action":"stand","value":"a91aceaf57aa635f"}}]
4PHK7C	7	[{"at":1798212967872,"type":"command","by":"host","id":"49f9af286f2","command":{"type":"roll","game":1,"step":1,"value":"8c186833a50e201d24d071506bd0587f"}}]
4PHK7C	8	[{"at":1798212967885,"type":"command","by":1,"id":"46739014871","command":{"type":"choose","game":1,"step":2,"action":"sit","value":"3908be646f2912f5"}}]
4PHK7C	9	[{"at":1798212967897,"type":"command","by":"host","id":"49f9af286f3","command":{"type":"roll","game":1,"step":2,"value":"c3aa3162d973902ccff1d8d5efc80112"}}]
4PHK7C	10	[{"at":1798212967910,"type":"command","by":0,"id":"0f7068140e1","command":{"type":"choose","game":1,"step":3,"action":"stand","value":"4c6f3c44e48e1c18"}}]
4PHK7C	11	[{"at":1798212967924,"type":"command","by":1,"id":"46739014872","command":{"type":"choose","game":1,"step":3,"action":"stand","value":"df65e1cc780b2aa2"}}]
4PHK7C	12	[{"at":1798212967931,"type":"command","by":"host","id":"49f9af286f4","command":{"type":"roll","game":1,"step":3,"value":"a9dc5ea99229989dff52f3fb3fd8989e"}}]
4PHK7C	13	[{"at":1798212967941,"type":"command","by":0,"id":"0f7068140e2","command":{"type":"choose","game":1,"step":4,"action":"sit","value":"250bfef6dbcad0e2"}}]
4PHK7C	14	[{"at":1798212967950,"type":"command","by":1,"id":"46739014873","command":{"type":"choose","game":1,"step":4,"action":"sit","value":"570052942d8b16c0"}}]
4PHK7C	15	[{"at":1798212967958,"type":"command","by":"host","id":"49f9af286f5","command":{"type":"roll","game":1,"step":4,"value":"0bd47438bd97845b545ea1355a8ff8b2"}}]
4PHK7C	16	[{"at":1798212967968,"type":"command","by":0,"id":"0f7068140e3","command":{"type":"choose","game":1,"step":5,"action":"sit","value":"9a6356a1ec91d295"}}]
4PHK7C	17	[{"at":1798212967977,"type":"command","by":1,"id":"46739014874","command":{"type":"choose","game":1,"step":5,"action":"stand","value":"8d6ff8efe3c8d209"}}]
4PHK7C	18	[{"at":1798212967989,"type":"command","by":"host","id":"49f9af286f6","command":{"type":"roll","game":1,"step":5,"value":"82238fe3befcae5adf4191ce609e8bc9"}}]
4PHK7C	19	[{"at":1798212968000,"type":"command","by":1,"id":"46739014875","command":{"type":"choose","game":1,"step":6,"action":"sit","value":"96e76706a013efda"}}]
4PHK7C	20	[{"at":1798212968008,"type":"command","by":"host","id":"49f9af286f7","command":{"type":"roll","game":1,"step":6,"value":"d7f6a2937140de7035849ce5993e476e"}}]
4PHK7C	21	[{"at":1798212968023,"type":"command","by":0,"id":"0f7068140e4","command":{"type":"choose","game":1,"step":7,"action":"sit","value":"62a863836c4228dc"}}]
4PHK7C	22	[{"at":1798212968032,"type":"command","by":1,"id":"46739014876","command":{"type":"choose","game":1,"step":7,"action":"stand","value":"33a15e327e328b20"}}]
4PHK7C	23	[{"at":1798212968039,"type":"command","by":"host","id":"49f9af286f8","command":{"type":"roll","game":1,"step":7,"value":"d78c793d7c625c5d2d7b36c9264ca864"}}]
4PHK7C	24	[{"at":1798212968054,"type":"command","by":1,"id":"46739014877","command":{"type":"choose","game":1,"step":8,"action":"sit","value":"d752aee9690037e6"}}]
R3H79N	0	[{"game":"skip-bo","rules":{},"settings":{},"hostHash":"5c4ab4beddcdae677f30342c6a382833d4b74aebb32e9e84cc5bce746897b9d1","type":"open","format":1,"at":1798212968089,"code":"R3H79N","secret":"187441b22ff9029c934a6037da81336a105541beba1c4f38e7d24df5827c38ef"}]
R3H79N	1	[{"at":1798212968135,"type":"join","tokenHash":"b763c899f085c8f31ab29a131b47c2270197af26d88e9489ae214bd559d97edd","name":"Eve","nickname":"Nimble Dolphin","value":"7105c3f2a6fd7a7f"}]
R3H79N	2	[{"at":1798212968165,"type":"join","tokenHash":"774700e8944c5588c461a755245be182b14e6d01c3b6b137e2753302975ce34e","name":"Fay","nickname":"Brave Moose","value":"a644aac20f2a64f0"}]
R3H79N	3	[{"at":1798212968173,"type":"command","by":"host","id":"31def75d250","command":{"type":"start","game":0,"value":"f323e78f45fe76d90c7b340ef791d17e","nextSecret":"e33665949a434d003f8cf0be099fd90558e16804380677a13b8d81521c2401d1"}}]
R3H79N	4	[{"at":1798212968189,"type":"command","by":0,"id":"a4216fbd1b0","command":{"type":"roll","game":1,"step":1,"value":"091da14d29320b98c51ef693fa98d533"}}]
R3H79N	5	[{"at":1798212968201,"type":"command","by":1,"id":"7c36c14e450","command":{"type":"roll","game":1,"step":2,"value":"a055c9c46428d330b560daa6e87f1baa"}}]
R3H79N	6	[{"at":1798212968217,"type":"command","by":1,"id":"7c36c14e451","command":{"type":"roll","game":1,"step":3,"value":"7928c7424e72b0777c2e34dc4f71c7dd"}}]
R3H79N	7	[{"at":1798212968228,"type":"command","by":1,"id":"7c36c14e452","command":{"type":"roll","game":1,"step":4,"value":"ad3574f217a2c9c7d3d1e5b67c7dc540"}}]
R3H79N	8	[{"at":1798212968240,"type":"command","by":1,"id":"7c36c14e453","command":{"type":"roll","game":1,"step":5,"value":"6dea8e6ae5f1779717b1f92de5a02b01"}}]
R3H79N	9	[{"at":1798212968261,"type":"command","by":1,"id":"7c36c14e454","command":{"type":"roll","game":1,"step":6,"value":"8decb2a9abfba61f7397b6fbe585a411"}}]
CMP3FFX7RDKMHF4RFPM9N7MR	0	[{"game":"skunk","rules":{},"settings":{},"ranking":{"player":"783879c438f2c6ff3301cb564c8c03a1382ba6d72c2bcb67d392eacf161daa27","nickname":"Plucky Otter"},"hostHash":"e1cc1c52a1075aaa19d9b3feb887286f15a4b3054e03a7395f2caed714dbbbe2","type":"open","format":1,"at":1798212968374,"code":"CMP3FFX7RDKMHF4RFPM9N7MR","secret":"7673200b4585d59323c91640c1ac9574dfa7b080569f802a71634fad1d67d3a1"}]
MJR9J7WMR7KHH9J3WRF3CDCY	0	[{"game":"skunk","rules":{},"settings":{},"ranking":{"player":"fbbe550b32afc529c5418a469600b969d7e1ab0c6b1a82d019c5da5adff15c94","nickname":"Calm Owl"},"hostHash":"b6164e639fa008797f829f0c544355515a2d5274103f83bd29174dadb3a5bf67","type":"open","format":1,"at":1798212968380,"code":"MJR9J7WMR7KHH9J3WRF3CDCY","secret":"83ba911a5a41d5219f7f89a3dd5a45815557233c19eba19d73d43a77cd63e6f2"}]
CMP3FFX7RDKMHF4RFPM9N7MR	1	[{"at":1798212968419,"type":"command","by":"host","id":"6bab5b23a70","command":{"type":"roll","game":1,"step":0,"value":"17f75b8abc554e5d07c4c9877b84062e"}}]
MJR9J7WMR7KHH9J3WRF3CDCY	1	[{"at":1798212968430,"type":"command","by":"host","id":"1ceb4ebad50","command":{"type":"roll","game":1,"step":0,"value":"f538d8d131de1c215ce322613603d32c"}},{"at":1798212968430,"type":"computer","seat":1,"action":"stand"}]
CMP3FFX7RDKMHF4RFPM9N7MR	2	[{"at":1798212968443,"type":"command","by":"host","id":"6bab5b23a71","command":{"type":"roll","game":1,"step":1,"value":"55dbab9c3f662f72a8134f6f55853cbc"}},{"at":1798212968443,"type":"computer","seat":1,"action":"stand"}]
MJR9J7WMR7KHH9J3WRF3CDCY	2	[{"at":1798212968454,"type":"command","by":"host","id":"1ceb4ebad51","command":{"type":"roll","game":1,"step":1,"value":"e6c5bbb654be6faf622eabefef8e48c1"}},{"at":1798212968454,"type":"computer","seat":1,"action":"stand"}]
CMP3FFX7RDKMHF4RFPM9N7MR	3	[{"at":1798212968465,"type":"command","by":"host","id":"6bab5b23a72","command":{"type":"choose","game":1,"step":2,"action":"sit","value":"dffe10e8fe0cf039"}},{"at":1798212968465,"type":"computer","seat":1,"action":"stand"},{"at":1798212968465,"type":"auto-roll"}]
MJR9J7WMR7KHH9J3WRF3CDCY	3	[{"at":1798212968473,"type":"command","by":"host","id":"1ceb4ebad52","command":{"type":"choose","game":1,"step":2,"action":"sit","value":"0ea2c5508ab275ad"}},{"at":1798212968473,"type":"computer","seat":1,"action":"stand"},{"at":1798212968473,"type":"auto-roll"},{"at":1798212968473,"type":"computer","seat":1,"action":"sit"}]
MJR9J7WMR7KHH9J3WRF3CDCY	4	[{"at":1798212968486,"type":"command","by":"host","id":"1ceb4ebad53","command":{"type":"roll","game":1,"step":3,"value":"e1538ed22efcb6faf56fd7a777e5c26f"}},{"at":1798212968486,"type":"computer","seat":1,"action":"stand"}]
CMP3FFX7RDKMHF4RFPM9N7MR	5	[{"at":1798212968489,"type":"command","by":"host","id":"6bab5b23a74","command":{"type":"choose","game":1,"step":4,"action":"sit","value":"011fa298c8caa565"}},{"at":1798212968489,"type":"computer","seat":1,"action":"stand"},{"at":1798212968489,"type":"auto-roll"},{"at":1798212968489,"type":"computer","seat":1,"action":"stand"},{"at":1798212968489,"type":"auto-roll"}]
CMP3FFX7RDKMHF4RFPM9N7MR	6	[{"at":1798212968502,"type":"command","by":"host","id":"6bab5b23a75","command":{"type":"roll","game":1,"step":6,"value":"516fe4ba1b134bc7dabdbec09039241b"}},{"at":1798212968502,"type":"computer","seat":1,"action":"stand"}]
MJR9J7WMR7KHH9J3WRF3CDCY	6	[{"at":1798212968515,"type":"command","by":"host","id":"1ceb4ebad55","command":{"type":"choose","game":1,"step":5,"action":"sit","value":"6025a30bf31fbb15"}}]
MJR9J7WMR7KHH9J3WRF3CDCY	7	[{"at":1798212968521,"type":"command","by":"host","id":"1ceb4ebad56","command":{"type":"roll","game":1,"step":5,"value":"a6dc94d28ff034057e139ee0fd6c6ce6"}},{"at":1798212968521,"type":"computer","seat":1,"action":"stand"}]
MJR9J7WMR7KHH9J3WRF3CDCY	8	[{"at":1798212968533,"type":"command","by":"host","id":"1ceb4ebad57","command":{"type":"choose","game":1,"step":6,"action":"sit","value":"b2f951df0ec142ac"}},{"at":1798212968533,"type":"computer","seat":1,"action":"stand"},{"at":1798212968533,"type":"auto-roll"},{"at":1798212968533,"type":"computer","seat":1,"action":"sit"}]
MJR9J7WMR7KHH9J3WRF3CDCY	9	[{"at":1798212968545,"type":"command","by":"host","id":"1ceb4ebad58","command":{"type":"roll","game":1,"step":7,"value":"a2e1c4aa32648c8e343b32a1eb84bc60"}}]
MJR9J7WMR7KHH9J3WRF3CDCY	10	[{"at":1798212968562,"type":"command","by":"host","id":"1ceb4ebad59","command":{"type":"roll","game":1,"step":8,"value":"dae53502bd6ce890dffdb47c6f9d1e0a"}},{"at":1798212968562,"type":"computer","seat":1,"action":"sit"}]
MJR9J7WMR7KHH9J3WRF3CDCY	11	[{"at":1798212968574,"type":"command","by":"host","id":"1ceb4ebad5a","command":{"type":"choose","game":1,"step":9,"action":"sit","value":"70fc7e837b4e00e8"}}]
CMP3FFX7RDKMHF4RFPM9N7MR	4	[{"at":1798212968475,"type":"command","by":"host","id":"6bab5b23a73","command":{"type":"roll","game":1,"step":3,"value":"afac3141a9097e8a18bde77f834502ca"}},{"at":1798212968475,"type":"computer","seat":1,"action":"stand"}]
MJR9J7WMR7KHH9J3WRF3CDCY	5	[{"at":1798212968495,"type":"command","by":"host","id":"1ceb4ebad54","command":{"type":"roll","game":1,"step":4,"value":"89486c5b97286a74a126c4b2bc8abc96"}},{"at":1798212968495,"type":"computer","seat":1,"action":"sit"}]
CMP3FFX7RDKMHF4RFPM9N7MR	7	[{"at":1798212968523,"type":"command","by":"host","id":"6bab5b23a76","command":{"type":"choose","game":1,"step":7,"action":"sit","value":"5a8eca973e48f72d"}},{"at":1798212968523,"type":"computer","seat":1,"action":"stand"},{"at":1798212968523,"type":"auto-roll"},{"at":1798212968523,"type":"computer","seat":1,"action":"sit"}]
CMP3FFX7RDKMHF4RFPM9N7MR	8	[{"at":1798212968532,"type":"command","by":"host","id":"6bab5b23a77","command":{"type":"roll","game":1,"step":8,"value":"0631d50046a57e215e6b8dbd0d31340d"}},{"at":1798212968532,"type":"computer","seat":1,"action":"stand"}]
CMP3FFX7RDKMHF4RFPM9N7MR	9	[{"at":1798212968547,"type":"command","by":"host","id":"6bab5b23a78","command":{"type":"choose","game":1,"step":9,"action":"sit","value":"8f8d3f362c85bd02"}},{"at":1798212968547,"type":"computer","seat":1,"action":"stand"},{"at":1798212968547,"type":"auto-roll"},{"at":1798212968547,"type":"computer","seat":1,"action":"sit"}]
\.


--
-- Data for Name: rooms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rooms (code, ranked, host_hash, active_at) FROM stdin;
X3PFXY	0	d9f570a7d68f9901d45c2bc93222906c6f91eb1243238198ef12eeefd14ffd32	1798212967315
4PHK7C	0	e817f2d9e767af1d353c93f062eac99f0f68cbb205a4806a47b8ac3fda01f934	1798212967778
R3H79N	0	5c4ab4beddcdae677f30342c6a382833d4b74aebb32e9e84cc5bce746897b9d1	1798212968135
CMP3FFX7RDKMHF4RFPM9N7MR	1	e1cc1c52a1075aaa19d9b3feb887286f15a4b3054e03a7395f2caed714dbbbe2	1798212968419
MJR9J7WMR7KHH9J3WRF3CDCY	1	b6164e639fa008797f829f0c544355515a2d5274103f83bd29174dadb3a5bf67	1798212968430
\.


--
-- Data for Name: scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.scores (id, player, total, finished_at, record) FROM stdin;
9f3f6d575dd8bbdd	783879c438f2c6ff3301cb564c8c03a1382ba6d72c2bcb67d392eacf161daa27	35	1798212968547	{"format":1,"game":"skunk","rules":{},"players":["Plucky Otter","Computer"],"proof":{"hash":"dcbc5013b4bb964c6cc68b520a91b0235d2ea858f0f9b57e30e1432544176827","secret":"7673200b4585d59323c91640c1ac9574dfa7b080569f802a71634fad1d67d3a1","throws":["17f75b8abc554e5d07c4c9877b84062e","55dbab9c3f662f72a8134f6f55853cbc",["dffe10e8fe0cf039"],"afac3141a9097e8a18bde77f834502ca",["011fa298c8caa565"],["011fa298c8caa565"],"516fe4ba1b134bc7dabdbec09039241b",["5a8eca973e48f72d"],"0631d50046a57e215e6b8dbd0d31340d",["8f8d3f362c85bd02"]]},"moves":[{"roll":[1,6]},{"roll":[2,6]},{"sit":[0]},{"roll":[1,4]},{"roll":[5,3]},{"sit":[0]},{"roll":[4,3]},{"roll":[4,1]},{"roll":[6,3]},{"sit":[0]},{"roll":[3,6]},{"sit":[1]},{"roll":[5,5]},{"sit":[0]},{"roll":[5,4]},{"sit":[1]}]}
c2950e73e37b6df6	fbbe550b32afc529c5418a469600b969d7e1ab0c6b1a82d019c5da5adff15c94	43	1798212968575	{"format":1,"game":"skunk","rules":{},"players":["Calm Owl","Computer"],"proof":{"hash":"b4172e22ec63b0934f14a755334cead272a688eb134c319ac7fcfe5396e393f7","secret":"83ba911a5a41d5219f7f89a3dd5a45815557233c19eba19d73d43a77cd63e6f2","throws":["f538d8d131de1c215ce322613603d32c","e6c5bbb654be6faf622eabefef8e48c1",["0ea2c5508ab275ad"],"e1538ed22efcb6faf56fd7a777e5c26f","89486c5b97286a74a126c4b2bc8abc96","a6dc94d28ff034057e139ee0fd6c6ce6",["b2f951df0ec142ac"],"a2e1c4aa32648c8e343b32a1eb84bc60","dae53502bd6ce890dffdb47c6f9d1e0a"]},"moves":[{"roll":[2,2]},{"roll":[4,2]},{"sit":[0]},{"roll":[4,5]},{"sit":[1]},{"roll":[3,2]},{"roll":[3,6]},{"sit":[1]},{"sit":[0]},{"roll":[5,3]},{"sit":[0]},{"roll":[5,2]},{"sit":[1]},{"roll":[1,6]},{"roll":[6,5]},{"sit":[1]},{"sit":[0]}]}
\.


--
-- Data for Name: socket_io_attachments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.socket_io_attachments (id, created_at, payload) FROM stdin;
\.


--
-- Data for Name: wrong_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.wrong_codes (key, points, expire) FROM stdin;
\.


--
-- Name: socket_io_attachments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.socket_io_attachments_id_seq', 1, false);


--
-- Name: best_counts best_counts_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.best_counts
    ADD CONSTRAINT best_counts_key PRIMARY KEY (period, total);


--
-- Name: bests bests_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_key PRIMARY KEY (player, period);


--
-- Name: kysely_migration_lock kysely_migration_lock_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);


--
-- Name: kysely_migration kysely_migration_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: room_log room_log_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_log
    ADD CONSTRAINT room_log_key PRIMARY KEY (room, seq);


--
-- Name: rooms rooms_host_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_host_hash_key UNIQUE (host_hash);


--
-- Name: rooms rooms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);


--
-- Name: scores scores_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (id);


--
-- Name: socket_io_attachments socket_io_attachments_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.socket_io_attachments
    ADD CONSTRAINT socket_io_attachments_id_key UNIQUE (id);


--
-- Name: wrong_codes wrong_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wrong_codes
    ADD CONSTRAINT wrong_codes_pkey PRIMARY KEY (key);


--
-- Name: bests_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_in_order ON public.bests USING btree (period, total DESC, finished_at);


--
-- Name: rooms_by_activity; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rooms_by_activity ON public.rooms USING btree (ranked, active_at);


--
-- Name: scores_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_by_player ON public.scores USING btree (player, finished_at);


--
-- Name: room_log room_log_room_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_log
    ADD CONSTRAINT room_log_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict IAhIGXXQNfKKUdwSc2bst5shthETjI3zCcUY71mSKdZLNe256IUj3MwXH4xzw6r

